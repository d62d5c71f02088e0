/** A table's rows and columns, and the edits that keep its rolls sound as they change. */
import type { Edit } from "../../state/edits";
import { type Path, type Typed, valueAt } from "../../state/paths";
import { typedAt } from "../../state/typed";
import { formNamed, specAt } from "../description";
import { blankOf, itemsAt } from "../lists";
import { asText, isNo } from "../useField";

export interface Grid {
  path: Path;
  list: Path;
  rows: Typed[];
  /** As typed: each is empty where the rows are simply listed. */
  rolls: string[];
  dice: string;
  columns: string[];
  /** 1 when the first heading names the die, and has no cells under it. */
  firstColumn: number;
  width: number;
  showsRolls: boolean;
  /** A new row is an encounter with its clues, and not cells. */
  ofCreatures: boolean;
}

const DIE_HEADING = /^(\d*[dkw][\d%f]+|roll)$/i;

export function cellsOf(row: Typed | undefined): Typed[] {
  const cells = valueAt(row, ["cells"]);
  return Array.isArray(cells) ? cells : [];
}

export function gridAt(path: Path): Grid {
  const list = [...path, "rows"];
  const rows = itemsAt(list);
  const rolls = rows.map((row) => asText(valueAt(row, ["roll"])));
  const dice = asText(typedAt([...path, "dice"]));
  const columns = itemsAt([...path, "columns"]).map(asText);
  const isRanged = rolls.some(Boolean);
  const namesDie = columns.length > 1 && DIE_HEADING.test(columns[0] ?? "");
  const widest = Math.max(1, ...rows.map((row) => cellsOf(row).length));
  const firstColumn = Number(namesDie && isRanged && widest < columns.length);
  const width = Math.max(widest, columns.length - firstColumn);
  const showsRolls = isRanged || !(namesDie || isNo(dice));
  const ofCreatures = Boolean(specAt(path)?.creatures) && columns.length === 0 && width === 1;
  return { path, list, rows, rolls, dice, columns, firstColumn, width, showsRolls, ofCreatures };
}

type Span = [low: number, high: number];

export function spanOf(roll: string | undefined): Span | undefined {
  const [, low, high = low] = /^\s*(\d+)\s*(?:[-–]\s*(\d+))?\s*$/.exec(roll ?? "") ?? [];
  const number = (digits = "") => (digits === "00" ? 100 : Number(digits));
  return low && number(low) <= number(high) ? [number(low), number(high)] : undefined;
}

export const spelled = ([low, high]: Span) => (low === high ? `${low}` : `${low}-${high}`);

function followOn(rolls: string[]): boolean {
  const spans = rolls.map(spanOf);
  return spans.every(
    (span, index) => span && span[0] === (spans[index - 1]?.[1] ?? span[0] - 1) + 1,
  );
}

/** The same widths from another start, if they followed on from each other. */
export function startingAt(rolls: string[], start: number): string[] {
  if (!followOn(rolls)) return rolls;
  const by = start - (spanOf(rolls[0])?.[0] ?? start);
  if (by === 0) return rolls;
  return rolls.map((roll) => {
    const [low, high] = spanOf(roll) ?? [0, 0];
    return spelled([low + by, high + by]);
  });
}

/** One die whose faces the rows just cover. It can grow or shrink with them. */
function canResize({ dice, rolls }: Grid): boolean {
  const isRanged = rolls.some(Boolean);
  if (isRanged && !(followOn(rolls) && spanOf(rolls[0])?.[0] === 1)) return false;
  const top = isRanged ? spanOf(rolls.at(-1))?.[1] : rolls.length;
  return dice === "" || dice.toLowerCase().replace(/^1/, "") === `d${top}`;
}

/** With no dice of its own, the table takes the die that fits. */
export function freeDice(grid: Grid): Edit[] {
  return grid.dice && canResize(grid) ? [{ op: "remove", path: [...grid.path, "dice"] }] : [];
}

export function setRolls(list: Path, before: string[], after: string[]): Edit[] {
  return after.flatMap((value, index): Edit[] =>
    value === before[index] ? [] : [{ op: "set", path: [...list, index, "roll"], value }],
  );
}

/** Every row gets the roll that it showed. Where the die is free, those below make way. */
export function typingRoll(grid: Grid, shown: string[], index: number, typed: string): Edit[] {
  const span = spanOf(typed);
  const below = shown.slice(index + 1);
  const moved = span && !grid.dice ? startingAt(below, span[1] + 1) : below;
  return setRolls(grid.list, grid.rolls, [...shown.slice(0, index), typed, ...moved]);
}

export interface Opening {
  index: number;
  roll: string;
  /** What makes room for it. */
  edits: Edit[];
}

function atTheEnd(rolls: string[]): Opening {
  const last = rolls.at(-1) ?? "";
  const top = spanOf(last)?.[1] ?? Number(/\d+/.exec(last)?.[0]);
  return { index: rolls.length, roll: top >= 0 ? `${top + 1}` : "", edits: [] };
}

/** Where the dice cannot grow, a new row takes the top roll of the last range that can spare one. */
export function sparedRoll(list: Path, rolls: string[]): Opening {
  const spans = rolls.map(spanOf);
  const giver = spans.map((span) => Boolean(span && span[0] < span[1])).lastIndexOf(true);
  const span = spans[giver];
  if (!span) return atTheEnd(rolls);
  const value = spelled([span[0], span[1] - 1]);
  const edits: Edit[] = [{ op: "set", path: [...list, giver, "roll"], value }];
  return { index: giver + 1, roll: `${span[1]}`, edits };
}

export function addingRow(grid: Grid): Opening {
  const creature = grid.ofCreatures && formNamed("creature");
  const row = creature ? blankOf(creature, grid.rows) : { cells: Array(grid.width).fill("") };
  const { index, roll, edits } = canResize(grid)
    ? atTheEnd(grid.rolls)
    : sparedRoll(grid.list, grid.rolls);
  const added: Edit = {
    op: "insert",
    path: [...grid.list, index],
    values: [roll ? { roll, ...row } : row],
  };
  return { index, roll, edits: [...freeDice(grid), ...edits, added] };
}

/** The rolls that are left when one goes: those below close up, or else a neighbour takes it. */
export function rollsWithout(rolls: string[], gone: number, closesUp: boolean): string[] {
  const [above, below] = [rolls.slice(0, gone), rolls.slice(gone + 1)];
  const span = spanOf(rolls[gone]);
  if (span && closesUp) return [...above, ...startingAt(below, span[0])];
  const heir = Math.max(0, gone - 1);
  const pair = rolls.slice(heir, heir + 2);
  const [first, second] = pair.map(spanOf);
  if (!(first && second && followOn(pair))) return [...above, ...below];
  return [...rolls.slice(0, heir), spelled([first[0], second[1]]), ...rolls.slice(heir + 2)];
}

export function removingRow(grid: Grid, gone: number): Edit[] {
  const left = grid.rolls.filter((_, index) => index !== gone);
  return [
    ...freeDice(grid),
    { op: "remove", path: [...grid.list, gone] },
    ...setRolls(grid.list, left, rollsWithout(grid.rolls, gone, canResize(grid))),
  ];
}

/** The rolls stay in their order, and what they bring moves. */
export function movingRow(list: Path, rolls: string[], from: number, to: number): Edit[] {
  const carried = rolls.filter((_, index) => index !== from);
  carried.splice(to, 0, rolls[from] ?? "");
  return [
    { op: "move", path: [...list, from], to: [...list, to] },
    ...setRolls(list, carried, rolls),
  ];
}

/** Lengthens a list of cells or headings, so that this one can be set. */
export function settingCell(list: Path, index: number, value: string): Edit {
  const cells = itemsAt(list);
  if (index < cells.length) return { op: "set", path: [...list, index], value };
  return {
    op: "set",
    path: list,
    value: [...cells, ...Array(index - cells.length).fill(""), value],
  };
}

export function addingColumn({ path, columns, firstColumn, width }: Grid): Edit {
  const headings = Array.from({ length: firstColumn + width }, (_, index) => {
    return columns[index] ?? (index ? `Column ${index + 1}` : "Result");
  });
  return { op: "set", path: [...path, "columns"], value: [...headings, `Column ${width + 1}`] };
}

export function removingColumn(
  { path, list, rows, columns, firstColumn }: Grid,
  gone: number,
): Edit[] {
  const cells = rows.flatMap((row, index): Edit[] => {
    const { length } = cellsOf(row);
    const cell = [...list, index, "cells", gone];
    if (length <= gone) return [];
    return [length > 1 ? { op: "remove", path: cell } : { op: "set", path: cell, value: "" }];
  });
  const heading = firstColumn + gone;
  const headings = columns.length > 1 ? [...path, "columns", heading] : [...path, "columns"];
  return heading < columns.length ? [...cells, { op: "remove", path: headings }] : cells;
}
