/** Keys, choices and icons, as the forms describe them. It goes by indents, so half-typed text will do. */
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Text } from "@codemirror/state";
import { description, type FieldSpec, formNamed } from "../forms/description";
import { iconAddress } from "../server/api";
import { opened } from "../state/opened";

const KEYED_LINE = /^([\s\-{[]*)"?([^:"#{}]+)"?:/;
const KEY_SO_FAR = /(?:^[\s-]*|[{,]\s*)("?)(\w*)$/;
const VALUE_SO_FAR = /(\w+)"?:\s+"?([\w-]*)$/;
const WORD = /^[\w-]*$/;
const YES_OR_NO: [string, string][] = [
  ["yes", ""],
  ["no", ""],
];

const fieldsOf = (forms: string[]) => forms.flatMap((name) => formNamed(name)?.fields ?? []);
const named = (fields: FieldSpec[], key: string) =>
  fields.find((field) => field.key === key.trim().toLowerCase().replaceAll(" ", "_"));

/** The keys that hold a line, the outermost first. */
function keysAbove(doc: Text, line: number, indent: number): string[] {
  const keys: string[] = [];
  for (let number = line - 1, inner = indent; number > 0 && inner > 0; number--) {
    const [, before, key] = KEYED_LINE.exec(doc.line(number).text) ?? [];
    if (before === undefined || !key || before.length >= inner) continue;
    keys.unshift(key);
    inner = before.length;
  }
  return keys;
}

/** The keys of any braces that are still open on the line. */
function keysOfBraces(before: string): string[] {
  const open: string[] = [];
  for (const [mark, key] of before.matchAll(/(?:(\w+)"?:\s*)?[{[]|[}\]]/g)) {
    if (/[}\]]/.test(mark)) open.pop();
    else open.push(key ?? "");
  }
  return open;
}

/** A key that no form has is a name or a roll, which stands between a list and its entry's keys. */
function fieldsUnder(keys: string[]): FieldSpec[] {
  let fields = fieldsOf(["dungeon"]);
  for (const key of keys) {
    const field = named(fields, key);
    if (!field) continue;
    const { forms = [], creatures } = field.item ?? field;
    fields = fieldsOf(creatures ? [...forms, "creature"] : forms);
  }
  return fields;
}

function values(field: FieldSpec | undefined): Completion[] {
  const { kind, choices } = field?.item ?? field ?? {};
  if (kind === "icon") {
    const icons = description.peek()?.icons ?? [];
    return icons.map(({ name, words }) => ({
      label: name,
      detail: words.join(", "),
      type: "icon",
    }));
  }
  const offered = choices ?? (kind === "flag" || kind === "switch" ? YES_OR_NO : []);
  return offered.map(([label, words]) => {
    const detail = words.toLowerCase() === label ? "" : words;
    return { label, detail, info: field?.help };
  });
}

function isMarkdownBody(doc: Text, line: number): boolean {
  if (opened.peek()?.kind !== "markdown") return false;
  const fences = [...doc.iterLines(1, line)].filter((one) => one.trimEnd() === "---");
  return doc.line(1).text.trimEnd() !== "---" || fences.length > 1;
}

function roomLines(): FieldSpec[] {
  return fieldsOf(["room"]).filter(({ key }) => key !== "name" && key !== "text");
}

export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  const before = line.text.slice(0, pos - line.from);
  const indent = before.search(/[^\s-]|$/);
  const isProse = isMarkdownBody(state.doc, line.number);
  const holders = [...keysAbove(state.doc, line.number, indent), ...keysOfBraces(before)];
  const fields = isProse ? roomLines() : fieldsUnder(holders);
  const [, key, value] = VALUE_SO_FAR.exec(before) ?? [];
  if (key && value !== undefined) {
    return { from: pos - value.length, options: values(named(fields, key)), validFor: WORD };
  }
  const [lead, quote, typed] = KEY_SO_FAR.exec(before) ?? [];
  if (typed === undefined || (lead?.startsWith(",") && !before.includes("{"))) return null;
  // Unasked, it keeps out of prose and names, which start with a capital.
  if (!explicit && (isProse || !/^[a-z]/.test(typed))) return null;
  const options = fields.map(({ key, label, help }) => {
    const spelled = isProse ? key.replace(/^./, (first) => first.toUpperCase()) : key;
    const detail = label.toLowerCase() === key ? "" : label;
    return { label: spelled, detail, info: help, apply: `${spelled}${quote}: ` };
  });
  return { from: pos - typed.length, options, validFor: WORD };
}

export function iconBeside({ label, type }: Completion): Node | null {
  if (type !== "icon") return null;
  const picture = { loading: "lazy", alt: "", className: "icon", src: iconAddress(label) };
  return Object.assign(document.createElement("img"), picture);
}
