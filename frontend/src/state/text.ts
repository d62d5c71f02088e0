/** The dungeon's text. Both views change it here, so that they share one history. */
import { history, isolateHistory } from "@codemirror/commands";
import { EditorState, type Transaction } from "@codemirror/state";
import { computed, signal } from "@preact/signals";

const editorWith = (doc: string) => EditorState.create({ doc, extensions: [history()] });

export const editor = signal(editorWith(""));
const doc = computed(() => editor.value.doc);
export const text = computed(() => doc.value.toString());

let latest: Transaction | undefined;
/** With it, the Text view can follow a change without starting afresh. */
export const latestChange = () => latest;

export const BY_A_FORM = "form";
let rewrites = 0;
/** Counts the changes that the forms learn of only by a reading: Undo, the Text view, the disk. */
export const rewritesSoFar = () => rewrites;

export function dispatch(transaction: Transaction): void {
  if (transaction.docChanged && !transaction.isUserEvent(BY_A_FORM)) rewrites++;
  latest = transaction;
  editor.value = transaction.state;
}

/** Starts afresh, with nothing to undo. */
export function openText(opened: string): void {
  editor.value = editorWith(opened);
}

/** One step of the history. Only the part that differs is replaced, so the cursor stays put. */
export function replaceText(after: string, userEvent?: string): void {
  const before = text.value;
  if (after === before) return;
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const insert = after.slice(head, after.length - tail);
  const changes = { from: head, to: before.length - tail, insert };
  dispatch(editor.value.update({ changes, userEvent, annotations: isolateHistory.of("full") }));
}
