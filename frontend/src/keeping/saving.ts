/** What the user can do with their changes. */
import { signal } from "@preact/signals";
import { isOutOfReach, post, Refusal } from "../server/api";
import { settled } from "../state/edits";
import { mention, tell } from "../state/notices";
import { opened } from "../state/opened";
import { replaceText, text } from "../state/text";
import { meetDisk } from "./disk";
import { restoredFrom } from "./restoring";
import { base, inTurn, isChanged, standing, stepTo, versionMet } from "./standing";

const CHANGED_MEANWHILE = 409;

/** Why the last save did not happen. */
export const saveFault = signal("");

async function write(): Promise<void> {
  const { is } = standing.peek();
  if (is === "clashing" || (is === "in step" && !isChanged.peek())) return;
  const saved = text.peek();
  try {
    const asked = { text: saved, version: versionMet() };
    const { version } = await post<{ version: string }>("save", asked);
    stepTo({ text: saved, version });
    restoredFrom.value = null;
  } catch (error) {
    if (!(error instanceof Refusal && error.status === CHANGED_MEANWHILE)) throw error;
    await settled();
    await meetDisk();
    await write();
  }
}

function attempt(work: () => Promise<void> | void): Promise<void> {
  return inTurn(async () => {
    await settled();
    await work();
    saveFault.value = "";
  }).catch((error: Error) => {
    if (!isOutOfReach(error)) saveFault.value = error.message;
  });
}

export const save = () => attempt(write);

/** Ends a clash. The version that is not chosen is first saved beside the file. */
export const choose = (side: "mine" | "theirs") =>
  attempt(async () => {
    const now = standing.peek();
    if (now.is !== "clashing") return;
    const mine = side === "theirs";
    const copied = { mine, text: mine ? text.peek() : now.theirs.text };
    const { name } = await post<{ name: string }>("save-copy", copied);
    tell(`${mine ? "Your" : "The other"} version is kept beside it, as “${name}”.`);
    stepTo(now.theirs, side === "mine" ? text.peek() : now.theirs.text);
    restoredFrom.value = null;
    await write();
  });

export const discard = () =>
  attempt(() => {
    replaceText(base.peek().text);
    restoredFrom.value = null;
    mention("The changes are discarded. Undo brings them back.");
  });

/** The way out when the file cannot be written at all. */
export function downloadCopy(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text.peek()]));
  link.download = opened.peek()?.name ?? "";
  link.click();
  URL.revokeObjectURL(link.href);
}
