/** Typing that could not be spliced into the text. It is held until the user lets it go. */
import { signal } from "@preact/signals";
import type { Edit } from "./edits";
import { isSame, type Path, type Typed } from "./paths";

export interface Refused {
  field: Path;
  words: string;
  why: string;
}

export const refused = signal<readonly Refused[]>([]);

function wordsIn(value: Typed): string[] {
  return typeof value === "string" ? [value] : Object.values(value).flatMap(wordsIn);
}

export function letGo(field: Path): void {
  const others = refused.peek().filter((one) => !isSame(one.field, field));
  if (others.length < refused.peek().length) refused.value = others;
}

/** Answers whether there were any words to hold. */
export function holdRefused(field: Path, edits: Edit[], why: string): boolean {
  const values = edits.flatMap((one) => {
    if (one.op === "insert") return one.values;
    return one.op === "set" ? [one.value] : [];
  });
  const words = wordsIn(values).join("\n").trim();
  letGo(field);
  if (words) refused.value = [...refused.peek(), { field, words, why }];
  return words !== "";
}
