/** This tab's draft: in the browser at every key, and on disk as soon as printkit can put it there. */
import { computed, effect, signal } from "@preact/signals";
import { isOutOfReach, post, tab } from "../server/api";
import { asKept } from "../state/edits";
import { refused } from "../state/refused";
import { text } from "../state/text";
import { takingTurns } from "../state/turns";
import { waiting } from "../state/waiting";
import { type Draft, hold, release } from "./outbox";
import { base, isChanged } from "./standing";

const draft = computed((): Draft | null => {
  if (!isChanged.value && !refused.value.length) return null;
  return {
    base: base.value,
    text: text.value,
    waiting: waiting.value.map(asKept),
    refused: refused.value,
    time: Date.now(),
  };
});

/** Why printkit could not keep the draft, if it could not. */
export const draftFault = signal("");
/** Undefined when that is not known. */
let onDisk: Draft | null | undefined = null;
const inTurn = takingTurns();

export const isDraftOnDisk = () => onDisk === draft.peek();

async function sendNewest(): Promise<void> {
  if (isDraftOnDisk()) return;
  const newest = draft.peek();
  onDisk = undefined;
  try {
    await post("keep-draft", { tab, draft: newest });
    onDisk = newest;
    draftFault.value = "";
    if (isDraftOnDisk()) release(tab);
  } catch (error) {
    if (error instanceof Error && !isOutOfReach(error)) draftFault.value = error.message;
  }
}

export const sendDraft = () => inTurn(sendNewest);

/** A tab at another address cannot tell that this one is open, and may have taken its draft. */
export function resendUnlessAmong(tabs: string[]): void {
  if (onDisk && !tabs.includes(tab)) onDisk = undefined;
  sendDraft();
}

export function keepDrafts(): () => void {
  let last: Draft | null = null;
  return effect(() => {
    if (draft.value === last) return;
    last = draft.value;
    hold(tab, last);
    sendDraft();
  });
}
