/** Drafts that printkit has yet to put on disk. The browser holds them, so a crash loses no key. */
import type { KeptStep } from "../state/edits";
import { opened, type Version } from "../state/opened";
import type { Refused } from "../state/refused";

export interface Draft {
  base: Version;
  text: string;
  /** Changes in the forms that were not yet in the text. */
  waiting: KeptStep[];
  refused: readonly Refused[];
  time: number;
}

/** By tab. Null stands for a draft that was saved or discarded, and is to be forgotten. */
export type Drafts = Record<string, Draft | null>;

const prefix = () => `draft ${opened.peek()?.key} `;

export function hold(tab: string, draft: Draft | null): void {
  try {
    localStorage.setItem(prefix() + tab, JSON.stringify(draft));
  } catch {
    // It is full or switched off. An older draft must not outrank the one on disk.
    release(tab);
  }
}

export function release(tab: string): void {
  try {
    localStorage.removeItem(prefix() + tab);
  } catch {
    // It is switched off, so it holds nothing.
  }
}

export function held(): Drafts {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix()));
    return Object.fromEntries(
      own.map(([key, draft]) => [key.slice(prefix().length), JSON.parse(draft)]),
    );
  } catch {
    return {};
  }
}
