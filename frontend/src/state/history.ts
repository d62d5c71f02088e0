/** Undo and Redo for the forms. Typing that waits is spliced first, so that it is what they meet. */
import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { StateCommand } from "@codemirror/state";
import { computed } from "@preact/signals";
import { settled } from "./edits";
import { tell } from "./notices";
import { dispatch, editor } from "./text";
import { waiting } from "./waiting";

export const canUndo = computed(() => undoDepth(editor.value) > 0 || waiting.value.length > 0);
export const canRedo = computed(() => redoDepth(editor.value) > 0 && waiting.value.length === 0);

const onceSettled = (command: StateCommand) => () =>
  settled().then(
    () => command({ state: editor.peek(), dispatch }),
    () => tell("That cannot be undone until printkit is back."),
  );

export const undoText = onceSettled(undo);
export const redoText = onceSettled(redo);
