/** Pinning a room's pieces, and handing them back to the dice. */
import { signal } from "@preact/signals";
import { nameAt } from "../forms/lists";
import { post } from "../server/api";
import { edit } from "../state/edits";
import type { Path, Typed } from "../state/paths";
import { typedAt } from "../state/typed";
import type { Drop } from "./dragging";
import type { Point } from "./facts";

const USUAL_ROLL = "DD D6";

/** While a piece is dragged: which it is, and the square that it is over. */
export const aimed = signal<{ line: number; from: string; to: string } | null>(null);

/** The file forgets a pinned piece's roll, so this tab keeps it in case it is unpinned. */
const rolls = new Map<string, Typed>();
const named = (piece: Path) => `${nameAt(piece.slice(0, -2))}\n${nameAt(piece)}`;

function ask(room: Path, line: number, more = {}): Promise<Drop> {
  const piece = [...room, "scatter", line];
  const roll = typedAt([...piece, "roll"]);
  if (roll) rolls.set(named(piece), roll);
  return post<Drop>("pin", { path: room, typed: typedAt(room), line, ...more });
}

export const pinInPlace = (room: Path, line: number) => ask(room, line);

export const pinAt = (room: Path, line: number, copy: number, to: Point) =>
  ask(room, line, { copy, to });

export function unpin(piece: Path): void {
  edit(
    { op: "set", path: [...piece, "roll"], value: rolls.get(named(piece)) ?? USUAL_ROLL },
    { op: "remove", path: [...piece, "at"] },
  );
}
