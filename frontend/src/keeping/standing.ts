/** How the text stands to the file. Whatever is found on disk comes through `meet`. */
import { batch, computed, signal } from "@preact/signals";
import { tell } from "../state/notices";
import { opened, type Version } from "../state/opened";
import { replaceText, text } from "../state/text";
import { takingTurns } from "../state/turns";
import { waiting } from "../state/waiting";
import { type Clash, merge } from "./merging";

export type Standing =
  /** The file is `base`, so Save may replace it. */
  | { is: "in step" }
  /** Save puts it back. */
  | { is: "missing" }
  /** Save waits until the user has chosen. */
  | { is: "clashing"; theirs: Version; clashes: Clash[] };

/** The version of the file that the text grew from. */
export const base = signal<Version>({ text: "", version: "" });
export const standing = signal<Standing>({ is: "in step" });
export const isChanged = computed(() => text.value !== base.value.text || waiting.value.length > 0);

/** The version that was last found on disk. */
export function versionMet(): string {
  const now = standing.peek();
  if (now.is === "missing") return "";
  return now.is === "clashing" ? now.theirs.version : base.peek().version;
}

export function stepTo(file: Version, newText = text.peek()): void {
  batch(() => {
    base.value = { text: file.text, version: file.version };
    standing.value = { is: "in step" };
    replaceText(newText);
  });
}

export function meet(file: Version): void {
  if (!file.version) standing.value = { is: "missing" };
  else if (file.text === base.peek().text) stepTo(file);
  else takeIn(file);
}

function takeIn(theirs: Version): void {
  const mine = text.peek();
  const { text: merged, clashes } = merge(mine, base.peek().text, theirs.text);
  if (clashes.length) {
    standing.value = { is: "clashing", theirs, clashes };
    return;
  }
  stepTo(theirs, merged);
  if (merged !== mine && merged !== theirs.text) {
    tell(`${opened.peek()?.name} was changed elsewhere. Those changes and yours are both here.`);
  }
}

/** One thing at a time, so that a tab never takes its own save for someone else's. */
export const inTurn = takingTurns();
