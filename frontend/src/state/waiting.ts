/** Changes made in the forms that are not in the text yet. */
import { signal } from "@preact/signals";
import type { Edit } from "./edits";
import type { Path, Typed } from "./paths";

/** One step of the history. */
export interface Step {
  edits: Edit[];
  /** The field that it was typed in, if it was typed. */
  field?: Path;
  /** The dungeon that the forms showed, and how many rewrites of the text they knew of. */
  seen?: { tree: Typed | undefined; rewrites: number };
  answer: (made: boolean) => void;
}

/** The oldest first. Drafts hold them too. */
export const waiting = signal<readonly Step[]>([]);
