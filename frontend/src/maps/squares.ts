/** The names of a room's squares. */
import type { Floor, Point } from "./facts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function letters(column: number): string {
  const more = Math.floor(column / LETTERS.length);
  return (more ? letters(more - 1) : "") + LETTERS[column % LETTERS.length];
}

/** Empty beyond the floor's box. */
export function squareAt(floor: Floor, [x, y]: Point): string {
  if (x < 0 || y < 0 || x >= floor.width || y >= floor.height) return "";
  return `${letters(Math.floor(x))}${Math.floor(y) + 1}`;
}
