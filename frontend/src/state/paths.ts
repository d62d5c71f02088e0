/** A dungeon as typed, and the paths to its parts. */

/**
 * The long form. Shorthands are spelled out, keys have their usual spelling (`from`, `read`), and
 * every value is still text. Edits take values in this same form.
 *
 * - A list is always a list, though it was typed as a lone item, `no`, or `d4, d6`.
 * - A piece is `{count, name, roll}`, a door `{side, square, kind}`, an exit `{to, side, kind}`
 *   and a picture `{file}`, with only the keys that were typed. An unknown key stays as it is.
 * - A size is text, `14x10`. A point or a strip stays as typed: `["3", "4"]`, `"3, 4"` or `"C4"`.
 * - A procedure (and `zine`) is `{}` for a plain yes, `"no"`, or its settings.
 * - A table is `{title, dice, columns, rows}`. A row is `{roll: "1-3", cells: ["Rats"]}`, with no
 *   `roll` where the rows are simply listed. With no columns, a row of `encounters` or `patrol` is
 *   `{roll, name, spoor, tracks, traces, icon, stats}`.
 * - A house rule's `marks` and `results` are lists of `{roll: "exactly 3", name, text, icon, then}`.
 *   A preset is `{based_on}`.
 * - A procedure's own rolls are keyed: `events: {"22": "text"}`, `results: {"3": {name, text}}`.
 *   `specials` is the name of a set, or two of `{name, text}`.
 * - An entry from another file is `{from: "file"}`. Among rooms, one with `chapter` is a chapter.
 * - Text has no line break at its end.
 */
export type Typed = string | Typed[] | { [key: string]: Typed };

/** Such as `["rooms", 1, "scatter", 0, "count"]`. The empty path is the dungeon. */
export type Path = readonly (string | number)[];

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((step, index) => path[index] === step);
}

export function isSame(one: Path, other: Path): boolean {
  return one.length === other.length && isWithin(one, other);
}

export function valueAt(typed: Typed | undefined, path: Path): Typed | undefined {
  let value = typed;
  for (const step of path) {
    if (typeof value !== "object" || !Object.hasOwn(value, step)) return undefined;
    value = (value as Record<string | number, Typed>)[step];
  }
  return value;
}
