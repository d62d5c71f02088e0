/** What printkit says of its forms: each key's kind and words. */
import { signal } from "@preact/signals";
import { get, isOutOfReach } from "../server/api";
import { tellOf } from "../state/notices";
import { type Path, type Typed, valueAt } from "../state/paths";
import { typed } from "../state/typed";

export type Kind =
  | "line"
  | "markdown"
  | "number"
  | "flag"
  | "choice"
  | "icon"
  | "picture"
  /** A picture, or a Universal VTT map. */
  | "floor"
  | "file"
  | "size"
  | "dice"
  | "point"
  /** A few short values, typed with commas between. */
  | "words"
  | "group"
  | "list"
  /** A house rule's marks or results, each with its `roll`. */
  | "outcomes"
  /** Values that each stand under a fixed roll, or a phrase. */
  | "keyed"
  | "table"
  | "switch";

/** layouts/wording/forms.yaml says what the words are for. */
export interface FieldSpec {
  key: string;
  kind: Kind;
  label: string;
  help: string;
  example: string;
  default: string;
  width?: "short" | "wide";
  choices?: [string, string][];
  other?: string;
  unset?: string;
  /** A group is one of these: a list of rooms holds chapters too. */
  forms?: string[];
  item?: FieldSpec;
  add?: string;
  blank?: Typed;
  by?: string;
  /** For keyed values: the rolls that always show, and whether each has a name beside its text. */
  common?: string[];
  named?: boolean;
  creatures?: boolean;
}

export interface FormSpec {
  name: string;
  /** Such as "a monster". */
  noun: string;
  fields: FieldSpec[];
  common: string[];
  blank: { [key: string]: Typed };
}

export interface Description {
  forms: Record<string, FormSpec>;
  procedures: { key: string; title: string; summary: string; implied: boolean }[];
  presets: { name: string; title: string; summary: string; typed: Typed }[];
  icons: { name: string; words: string[] }[];
}

export const description = signal<Description | null>(null);

export function loadDescription(): void {
  if (description.peek()) return;
  get<Description>("forms").then(
    (answer) => (description.value = answer),
    (error) => isOutOfReach(error) || tellOf(error),
  );
}

export const LINE: FieldSpec = {
  key: "",
  kind: "line",
  label: "",
  help: "",
  example: "",
  default: "",
};
const DUNGEON: FieldSpec = { ...LINE, kind: "group", forms: ["dungeon"] };
const ENCOUNTERS: FieldSpec = { ...LINE, kind: "list", item: { ...DUNGEON, forms: ["creature"] } };

export const formNamed = (name: string) => description.value?.forms[name];

/** Fixed words match in any case, with spaces, hyphens or underscores. */
export const squashed = (word: string) => word.toLowerCase().replace(/[\s_-]/g, "");

export const presetNamed = (name: string) =>
  description.value?.presets.find((preset) => squashed(preset.name) === squashed(name));

export const fieldOf = (form: FormSpec | undefined, key: string | number) =>
  form?.fields.find((field) => field.key === key);

/** The first of its forms, unless the value has a key named after another, as a chapter has. */
export function formFor(spec: FieldSpec | undefined, value?: Typed): FormSpec | undefined {
  const [usual = "", ...others] = spec?.forms ?? [];
  return formNamed(others.find((name) => valueAt(value, [name]) !== undefined) ?? usual);
}

function stepInto(spec: FieldSpec, value: Typed | undefined, step: string | number) {
  if (spec.kind === "list") return spec.item;
  if (spec.kind === "outcomes") return { ...LINE, kind: "group" as const, forms: spec.forms };
  if (spec.kind === "keyed")
    return spec.named ? { ...LINE, key: "roll", kind: "group" as const } : LINE;
  if (spec.creatures && step === "rows") return ENCOUNTERS;
  return fieldOf(formFor(spec, value), step);
}

export function specAt(path: Path): FieldSpec | undefined {
  let spec: FieldSpec | undefined = DUNGEON;
  let value = typed.value;
  for (const step of path) {
    spec = spec && stepInto(spec, value, step);
    value = valueAt(value, [step]);
  }
  return spec;
}

export const formAt = (path: Path) => formFor(specAt(path), valueAt(typed.value, path));

/** The key that says what an entry is called. */
export function namingKey(form: FormSpec | undefined): string | undefined {
  return ["name", "title", "chapter"].find((key) => fieldOf(form, key));
}

/** "monster", of "a monster". */
export const bareNoun = (form: FormSpec | undefined) =>
  form?.noun.replace(/^(an?|the) /, "") ?? "item";
