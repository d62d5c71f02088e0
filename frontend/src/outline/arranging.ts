/** Adding, moving and removing the outline's entries. */
import { batch } from "@preact/signals";
import { focusOn } from "../forms/focus";
import { addEntry, blankFor, itemsAt } from "../forms/lists";
import { gridAt, movingRow, removingRow } from "../forms/tables/rows";
import { addRow } from "../forms/tables/TableRow";
import { type Edit, edit } from "../state/edits";
import { isSame, isWithin, type Path, type Typed } from "../state/paths";
import { selection, view } from "../state/selection";
import { isGroup, typedAt } from "../state/typed";
import { type Entry, everyEntry } from "./entries";

const listOf = (path: Path) => path.slice(0, -1);
const indexOf = (path: Path) => Number(path.at(-1));
/** Its table's rolls must stay in order, and leave no gap. */
const isEncounter = (path: Path) => path[0] === "encounters";

export const canMove = ({ kind }: Entry) => ["item", "room", "level"].includes(kind);
export const canRemove = (entry: Entry) => canMove(entry) || entry.kind === "switch";

function rearrange(edits: Edit[], chosen: Path): void {
  batch(() => {
    edit(...edits);
    selection.value = chosen;
  });
}

/** Rooms that are in no level become the first, so that the new one can be the second. */
function intoFirstLevel(): Edit[] {
  const edits: Edit[] = [{ op: "insert", path: ["levels", 0], values: [{ name: "Level 1" }] }];
  for (const key of ["rooms", "corridors"]) {
    const moves = itemsAt([key]).map(
      (_, index): Edit => ({ op: "move", path: [key, 0], to: ["levels", 0, key, index] }),
    );
    if (moves.length) edits.push(...moves, { op: "remove", path: [key] });
  }
  const map = typedAt(["map"]);
  if (map !== undefined) {
    edits.push(
      { op: "set", path: ["levels", 0, "map"], value: map },
      { op: "remove", path: ["map"] },
    );
  }
  return edits;
}

export function addLevel(): void {
  const isSplitting = !itemsAt(["levels"]).length && itemsAt(["rooms"]).length > 0;
  const index = isSplitting ? 1 : itemsAt(["levels"]).length;
  const blank = blankFor(["levels"]);
  const name = `Level ${index + 1}`;
  const isTaken = everyEntry.value.some((one) => one.kind === "level" && one.label === name);
  const value = isGroup(blank) && !isTaken ? { ...blank, name } : blank;
  const path = ["levels", index];
  const added: Edit = { op: "insert", path, values: [value] };
  rearrange([...(isSplitting ? intoFirstLevel() : []), added], path);
  view.value = "forms";
  focusOn([...path, "name"]);
}

function addEncounter(): void {
  const grid = gridAt(["encounters"]);
  batch(() => {
    // If its rows are in another file, its form says so.
    selection.value = typedAt([...grid.path, "from"]) ? grid.path : addRow(grid);
    view.value = "forms";
  });
}

export function addTo({ kind, path }: Entry): void {
  if (kind === "add") addEntry(listOf(path));
  else if (path[0] === "levels") addLevel();
  else if (path[0] === "encounters") addEncounter();
  else addEntry(path);
}

export function switchOn(key: string): void {
  rearrange([{ op: "switch", path: [key], on: true }], [key]);
}

export function addHouseRule(value?: Typed): void {
  addEntry(["procedures"], value);
}

/** `to` is its path afterwards. It is chosen, and what was chosen within it stays so. */
export function move({ path }: Entry, to: Path): void {
  if (isSame(path, to)) return;
  const within = isWithin(selection.value, path) ? selection.value.slice(path.length) : [];
  const edits: Edit[] = isEncounter(path)
    ? movingRow(listOf(path), gridAt(["encounters"]).rolls, indexOf(path), indexOf(to))
    : [{ op: "move", path, to }];
  rearrange(edits, [...to, ...within]);
}

/** Every level's list of rooms, in order. */
export function roomLists(): { label: string; list: Path }[] {
  return everyEntry.value
    .filter(({ kind }) => kind === "level" || kind === "rooms")
    .map(({ kind, label, path }) => ({
      label,
      list: kind === "level" ? [...path, "rooms"] : path,
    }));
}

/** One place up or down. A room goes on from the end of its level into the next. */
export function stepFrom({ kind, path }: Entry, by: 1 | -1): Path | undefined {
  const [list, index] = [listOf(path), indexOf(path) + by];
  if (index >= 0 && index < itemsAt(list).length) return [...list, index];
  const lists = kind === "room" ? roomLists() : [];
  const next = lists[lists.findIndex((one) => isSame(one.list, list)) + by]?.list;
  return next && [...next, by > 0 ? 0 : itemsAt(next).length];
}

/** Where it would be if it were dropped on this entry, or undefined if it cannot go there. */
export function landing(moved: Entry, on: Entry, isAfter: boolean): Path | undefined {
  const isRoom = moved.kind === "room";
  let list: Path = listOf(on.path);
  let index = indexOf(on.path) + Number(isAfter);
  if (isRoom && on.kind === "add") index = itemsAt(list).length;
  else if (isRoom && on.kind === "level") [list, index] = [[...on.path, "rooms"], 0];
  else if (isRoom && on.kind === "rooms") [list, index] = [on.path, 0];
  else if (on.kind !== moved.kind || !(isRoom || isSame(list, listOf(moved.path)))) return;
  const closesUp = isSame(list, listOf(moved.path)) && indexOf(moved.path) < index;
  return [...list, index - Number(closesUp)];
}

/** What is chosen once this is gone: the same thing, or else its neighbour. */
function chosenWithout(path: Path): Path {
  const [list, gone, chosen] = [listOf(path), indexOf(path), selection.value];
  const index = chosen[list.length];
  if (!isWithin(chosen, list) || typeof index !== "number" || index < gone) return chosen;
  if (index > gone) return [...list, index - 1, ...chosen.slice(path.length)];
  const left = itemsAt(list).length - 1;
  return left ? [...list, Math.min(gone, left - 1)] : list.slice(0, list[0] === "levels" ? 2 : 1);
}

/** No list is left empty. */
function removing(path: Path): Edit[] {
  const isLast = itemsAt(listOf(path)).length === 1;
  if (!isEncounter(path)) return [{ op: "remove", path: isLast ? listOf(path) : path }];
  const grid = gridAt(["encounters"]);
  return isLast ? [{ op: "remove", path: grid.path }] : removingRow(grid, indexOf(path));
}

export function remove({ kind, path }: Entry): void {
  if (kind === "switch") {
    const chosen = isWithin(selection.value, path) ? ["procedures"] : selection.value;
    rearrange([{ op: "switch", path, on: false }], chosen);
    return;
  }
  rearrange(removing(path), chosenWithout(path));
}
