/** Pasted rows join a table. Nothing that is already typed there is replaced. */
import { signal } from "@preact/signals";
import { type PastedTable, pastedTable } from "../../bringing/forFields";
import { type Edit, edit } from "../../state/edits";
import { tell } from "../../state/notices";
import type { Path, Typed } from "../../state/paths";
import { isGroup, typedAt } from "../../state/typed";
import { formNamed } from "../description";
import { sentence } from "../ProblemNotes";
import { asText } from "../useField";
import { cellsOf, freeDice, type Grid, gridAt, setRolls, spanOf, startingAt } from "./rows";

const isUntouched = (name: string, blank: Typed | undefined) =>
  name.replace(/ \d+$/, "") === blank || name === "";

function isBlank(row: Typed): boolean {
  const { roll: _roll, cells: _cells, name, ...others } = isGroup(row) ? row : { name: row };
  const isUnnamed = isUntouched(asText(name), formNamed("creature")?.blank.name);
  return isUnnamed && !cellsOf(row).some(Boolean) && Object.keys(others).length === 0;
}

const CREATURE_KEYS = ["name", "spoor", "tracks", "traces"];

/** Cells with no headings are an encounter's name and clues, in that order. */
const holdsCreatures = (grid: Grid, { columns, rows }: PastedTable) =>
  grid.ofCreatures &&
  columns.length === 0 &&
  rows.every(({ cells }) => cells.length <= CREATURE_KEYS.length);

function creatureOf(cells: string[]): Record<string, string> {
  const named = CREATURE_KEYS.map((key, index) => [key, cells[index] ?? ""]);
  return Object.fromEntries(named.filter(([key, cell]) => cell || key === "name"));
}

function rowOf(isCreature: boolean, cells: string[], roll?: string): Typed {
  const content = isCreature ? creatureOf(cells) : { cells };
  return roll ? { roll, ...content } : content;
}

const isCounted = ({ rows }: PastedTable) =>
  rows.every(({ roll }, index) => roll === `${index + 1}`);

/** The pasted headings fill in where the table has none. Every cell needs one if any has. */
function headings(grid: Grid, pasted: PastedTable): Edit[] {
  const own = grid.columns.slice(grid.firstColumn);
  if (own.length === 0 && pasted.columns.length === 0) return [];
  const width = Math.max(...pasted.rows.map(({ cells }) => cells.length));
  const extra = Array.from({ length: width }, (_, n) => pasted.columns[n] || `Column ${n + 1}`);
  const value = [...grid.columns, ...extra.slice(own.length)];
  return width > own.length ? [{ op: "set", path: [...grid.path, "columns"], value }] : [];
}

/** An empty table becomes the pasted one, with its dice and headings. */
function filling(grid: Grid, pasted: PastedTable): Edit[] {
  const set = (key: string, value: Typed): Edit => ({
    op: "set",
    path: [...grid.path, key],
    value,
  });
  const ranged = !isCounted(pasted);
  const isCreature = holdsCreatures(grid, pasted);
  const rows = pasted.rows.map(({ roll, cells }) => rowOf(isCreature, cells, ranged ? roll : ""));
  const title = asText(typedAt([...grid.path, "title"]));
  const takesTitle = pasted.title && isUntouched(title, formNamed("table")?.blank.title);
  return [
    ...(takesTitle ? [set("title", pasted.title)] : []),
    ...(pasted.dice && ranged ? [set("dice", pasted.dice)] : freeDice(grid)),
    ...(pasted.columns.length ? [set("columns", pasted.columns)] : headings(grid, pasted)),
    set("rows", rows),
  ];
}

/** After the row `at`, or in place of the empty rows that start there. */
function joining(grid: Grid, pasted: PastedTable, at: number): Edit[] {
  const start = isBlank(grid.rows[at] ?? "x") ? at : at + 1;
  let end = start;
  while (end - start < pasted.rows.length && isBlank(grid.rows[end] ?? "x")) end++;

  const hasRolls = grid.rolls.some(Boolean) || !isCounted(pasted);
  const old = grid.rolls.map((roll, index) => (hasRolls ? roll || `${index + 1}` : ""));
  const after = (rolls: string[]) => (spanOf(rolls.at(-1))?.[1] ?? 0) + 1;
  const above = old.slice(0, start);
  const added = startingAt(
    pasted.rows.map(({ roll }) => roll),
    after(above),
  );
  const below = startingAt(old.slice(end), after(added));
  const isCreature = holdsCreatures(grid, pasted);
  const values = pasted.rows.map(({ cells }, n) =>
    rowOf(isCreature, cells, hasRolls ? added[n] : ""),
  );
  const typed = [...grid.rolls.slice(0, start), ...added, ...grid.rolls.slice(end)];
  const blank: Edit = { op: "remove", path: [...grid.list, start + values.length] };
  return [
    ...freeDice(grid),
    ...headings(grid, pasted),
    { op: "insert", path: [...grid.list, start], values },
    ...Array<Edit>(end - start).fill(blank),
    ...setRolls(grid.list, typed, [...above, ...added, ...below]),
  ];
}

export interface Paste {
  path: Path;
  pasted: PastedTable;
  /** The row that it was pasted into. With none, it goes after the last that is filled. */
  at?: number;
}

/** Cells with no rolls do not say whether their first line is headings, so the user is asked. */
export const doubtfulPaste = signal<Paste | null>(null);

export function withoutHeadings(pasted: PastedTable): PastedTable {
  const lines = [pasted.columns, ...pasted.rows.map(({ cells }) => cells)];
  const rows = lines.map((cells, index) => ({ roll: `${index + 1}`, cells }));
  return { ...pasted, columns: [], rows };
}

export function addRows({ path, pasted, at }: Paste): void {
  const grid = gridAt(path);
  const lastFilled = grid.rows.map(isBlank).lastIndexOf(false);
  edit(...(lastFilled < 0 ? filling(grid, pasted) : joining(grid, pasted, at ?? lastFilled)));
}

/** Answers whether the text could be read as rows. */
export async function pasteRows(path: Path, text: string, at?: number): Promise<boolean> {
  const pasted = await pastedTable(text);
  if (!pasted) return false;
  const isGuess = pasted.columns.length > 0 && pasted.notes.length > 0 && isCounted(pasted);
  if (isGuess) {
    doubtfulPaste.value = { path, pasted, at };
    return true;
  }
  for (const note of pasted.notes) tell(sentence(note));
  addRows({ path, pasted, at });
  return true;
}
