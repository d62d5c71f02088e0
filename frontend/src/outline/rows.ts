/** The entries that are not folded away, and what each has to fix. */
import { computed, effect, untracked } from "@preact/signals";
import { type Problem, problems } from "../state/reading";
import { remembered } from "../state/remembered";
import { selection } from "../state/selection";
import { chosenTrail, type Entry, entries, keyOf, trailTo } from "./entries";

export interface Row {
  entry: Entry;
  key: string;
  depth: number;
  /** Among its siblings, from 1. */
  position: number;
  siblings: number;
  isOpen: boolean;
}

const folded = remembered("folded", ["encounters", "monsters", "party", "tables", "handouts"]);

export function fold(key: string, isOpen: boolean): void {
  if (folded.value.includes(key) !== isOpen) return;
  folded.value = isOpen ? folded.value.filter((one) => one !== key) : [...folded.value, key];
}

function rowsOf(some: Entry[], depth: number): Row[] {
  return some.flatMap((entry, index) => {
    const key = keyOf(entry.path);
    const isOpen = entry.children.length > 0 && !folded.value.includes(key);
    const row = { entry, key, depth, position: index + 1, siblings: some.length, isOpen };
    return [row, ...(isOpen ? rowsOf(entry.children, depth + 1) : [])];
  });
}

export const rows = computed(() => rowsOf(entries.value, 1));

/** A folded entry stands for all that is in it. */
function rowFor(trail: Entry[]): string | undefined {
  const entry = trail.find(({ path }) => folded.value.includes(keyOf(path))) ?? trail.at(-1);
  return entry && keyOf(entry.path);
}

export const chosenKey = computed(() => rowFor(chosenTrail.value));

/** The worst at each row. Those of the paper and look are under `undefined`. */
export const severities = computed(() => {
  const found = new Map<string | undefined, Problem["severity"]>();
  for (const { path, severity } of problems.value) {
    const key = rowFor(trailTo(path ?? []));
    if (found.get(key) !== "error") found.set(key, severity);
  }
  return found;
});

export function unfoldToSelection(): () => void {
  return effect(() => {
    selection.value;
    untracked(() => {
      for (const { path } of chosenTrail.value.slice(0, -1)) fold(keyOf(path), true);
    });
  });
}
