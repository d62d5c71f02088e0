/** Other tabs' drafts. One whose tab has gone can be brought back. */
import { batch, signal } from "@preact/signals";
import { post, tab } from "../server/api";
import { resume, settled } from "../state/edits";
import { opened } from "../state/opened";
import { refused } from "../state/refused";
import { text } from "../state/text";
import { meetDisk } from "./disk";
import { isDraftOnDisk, sendDraft } from "./drafts";
import { type Draft, type Drafts, held, release } from "./outbox";
import { isChanged, stepTo } from "./standing";

/** When the draft that came back was last typed in. */
export const restoredFrom = signal<number | null>(null);
/** Whether there are drafts of tabs that are open, and of tabs that have gone. */
export const otherDrafts = signal({ open: false, left: false });

/** The browser lets the lock go when the tab closes, reloads or crashes. */
export function markTabOpen(): void {
  navigator.locks.request(tab, () => new Promise(() => {}));
}

async function openTabs(): Promise<Set<string | undefined>> {
  const { held: locks = [] } = await navigator.locks.query();
  return new Set([tab, ...locks.map(({ name }) => name)]);
}

export async function noteOtherDrafts(onDisk: string[]): Promise<void> {
  const inBrowser = held();
  const open = await openTabs();
  const others = [...onDisk, ...Object.keys(inBrowser)].filter(
    (one) => one !== tab && inBrowser[one] !== null,
  );
  otherDrafts.value = {
    open: others.some((one) => open.has(one)),
    left: others.some((one) => !open.has(one)),
  };
}

async function forget(other: string): Promise<void> {
  await post("keep-draft", { tab: other, draft: null });
  release(other);
}

async function newestLeft(): Promise<[string, Draft] | undefined> {
  const drafts = { ...(await post<Drafts>("find-drafts", {})), ...held() };
  const open = await openTabs();
  const left: [string, Draft][] = [];
  for (const [other, draft] of Object.entries(drafts)) {
    if (open.has(other)) continue;
    if (draft) left.push([other, draft]);
    else await forget(other);
  }
  return left.sort(([, one], [, other]) => other.time - one.time)[0];
}

/** From then on, discarding would take newer work too. */
function carryOnAtNextChange(): void {
  const restored = text.peek();
  const stop = text.subscribe((now) => {
    if (now === restored) return;
    restoredFrom.value = null;
    stop();
  });
}

/** Goes back to where the draft's tab stood, and then meets the file as that tab would have. */
export async function restore(): Promise<void> {
  const newest = await newestLeft();
  const file = opened.peek();
  if (!newest || !file || isChanged.peek()) return;
  const [other, draft] = newest;
  batch(() => {
    // A dungeon whose file has gone is still opened, in place of the start screen.
    if (!file.version) opened.value = { ...file, ...draft.base };
    stepTo(draft.base, draft.text);
    resume(draft.waiting);
    refused.value = [...refused.peek(), ...draft.refused];
    restoredFrom.value = draft.time;
    otherDrafts.value = { ...otherDrafts.peek(), left: false };
  });
  await settled();
  await meetDisk();
  if (!isChanged.peek()) restoredFrom.value = null;
  carryOnAtNextChange();
  await sendDraft();
  if (isDraftOnDisk()) await forget(other);
}
