/** A dungeon as typed, and the paths to its parts. */

/** Shorthands are spelled out and keys have their usual spelling. Every value is still text. */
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
