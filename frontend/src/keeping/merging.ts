/** Two sets of changes to one text, put together line by line. */
import { diff3Merge } from "node-diff3";

/** Lines that both sides changed, each in its own way. */
export interface Clash {
  line: number;
  mine: string;
  theirs: string;
}

/** The text is of use only if there are no clashes. */
export function merge(mine: string, base: string, theirs: string) {
  if (mine === base || mine === theirs) return { text: theirs, clashes: [] };
  const regions = diff3Merge(mine.split("\n"), base.split("\n"), theirs.split("\n"));
  const clashes = regions.flatMap(({ conflict }): Clash[] =>
    conflict
      ? [{ line: conflict.aIndex + 1, mine: conflict.a.join("\n"), theirs: conflict.b.join("\n") }]
      : [],
  );
  return { text: regions.flatMap(({ ok }) => ok ?? []).join("\n"), clashes };
}
