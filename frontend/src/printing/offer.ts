/** What printkit can make of this dungeon, and what the user has chosen. */
import { signal } from "@preact/signals";

export interface Pick {
  value: string;
  label: string;
  heading: string;
  note: string;
}

export interface Option {
  key: string;
  label: string;
  kind: "segments" | "list" | "ticks" | "count" | "text";
  note: string;
  flags: string[];
  choices: Pick[];
  /** An example of a value that may be typed in place of the choices. */
  other: string;
  example: string;
  usual: string;
  /** The noun of a count. */
  counts: string;
  least: number;
  most: number;
  step: number;
  /** Other options, and the values that they must have for this one to apply. */
  when: Record<string, string[]>;
  folded: boolean;
}

export interface Card {
  name: string;
  title: string;
  blurb: string;
  /** What to add, if the dungeon has nothing for it, and where. */
  lacking: string;
  added_at: string[];
  /** Names the options that are folded away. */
  more: string;
  options: Option[];
}

/** Ticks are one to a line. */
export type Values = Record<string, string>;

/** By card. They outlast the dialog. */
const chosen = signal<Record<string, Values>>({});

export function choose(card: string, key: string, value: string): void {
  chosen.value = { ...chosen.peek(), [card]: { ...chosen.peek()[card], [key]: value } };
}

export const ticksOf = (value: string) => value.split("\n").filter(Boolean);

const matches = (value: string, pattern: string) =>
  pattern.endsWith("*") ? value.startsWith(pattern.slice(0, -1)) : value === pattern;

/** A room or a sheet that was chosen may since have left the dungeon. */
function stillOffered(option: Option, value: string | undefined): string {
  const isOffered = (one: string) => option.choices.some((pick) => pick.value === one);
  if (value === undefined) return option.usual;
  if (option.kind === "ticks") return ticksOf(value).filter(isOffered).join("\n");
  return option.other || !option.choices.length || isOffered(value) ? value : option.usual;
}

/** Only of the options that apply. */
export function valuesOf(card: Card, typed = chosen.value[card.name]): Values {
  const values: Values = {};
  for (const option of card.options) {
    const applies = Object.entries(option.when).every(([key, patterns]) =>
      patterns.some((pattern) => matches(values[key] ?? "", pattern)),
    );
    if (applies) values[option.key] = stillOffered(option, typed?.[option.key]);
  }
  return values;
}

export const soMany = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
