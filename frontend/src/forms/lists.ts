/** Adding to a list, and changing its order. */
import { batch } from "@preact/signals";
import { edit } from "../state/edits";
import { isWithin, type Path, type Typed, valueAt } from "../state/paths";
import { selection, view } from "../state/selection";
import { isGroup, typedAt } from "../state/typed";
import {
  type FormSpec,
  formAt,
  formFor,
  formNamed,
  namingKey,
  presetNamed,
  specAt,
} from "./description";
import { focusOn } from "./focus";
import { asText } from "./useField";

export function itemsAt(list: Path): Typed[] {
  const value = typedAt(list);
  return Array.isArray(value) ? value : [];
}

export const chosenClass = (path: Path) => (isWithin(selection.value, path) ? "chosen" : "");

export function nameAt(path: Path): string {
  const value = typedAt(path);
  if (!isGroup(value)) return asText(value);
  const own = value[namingKey(formAt(path)) ?? ""];
  return asText(own ?? presetNamed(asText(value.based_on))?.title ?? value.from);
}

/** "New monster 2" when there is a "New monster", as two of one name may be a mistake. */
export function blankOf(form: FormSpec, others: Typed[]): FormSpec["blank"] {
  const key = namingKey(form) ?? "";
  const name = form.blank[key];
  if (typeof name !== "string") return form.blank;
  const taken = others.map((other) => valueAt(other, [key]));
  let fresh = name;
  for (let number = 2; taken.includes(fresh); number++) fresh = `${name} ${number}`;
  return { ...form.blank, [key]: fresh };
}

/** A valid new item. `kind` names a form other than the list's usual one, such as "chapter". */
export function blankFor(list: Path, kind?: string): Typed {
  const item = specAt(list)?.item;
  const form = kind ? formNamed(kind) : formFor(item);
  return form ? blankOf(form, itemsAt(list)) : (item?.blank ?? "");
}

/** At the end, with the cursor in its name. Answers with its path. */
export function addItem(list: Path, value: Typed = blankFor(list)): Path {
  const path = [...list, itemsAt(list).length];
  batch(() => {
    edit({ op: "insert", path, values: [value] });
    const key = namingKey(formAt(path));
    focusOn(key ? [...path, key] : path);
  });
  return path;
}

/** Adds an entry of the outline, such as a room or a monster, and opens its form. */
export function addEntry(list: Path, value?: Typed): void {
  batch(() => {
    selection.value = addItem(list, value);
    view.value = "forms";
  });
}

/** The selection stays with the item that it was in. */
function follow(list: Path, moved: (index: number) => number | undefined): void {
  const path = selection.value;
  const index = path[list.length];
  if (!isWithin(path, list) || typeof index !== "number") return;
  const now = moved(index);
  selection.value = now === undefined ? list : [...list, now, ...path.slice(list.length + 1)];
}

export function moveItem(list: Path, from: number, to: number): void {
  if (from === to || to < 0 || to >= itemsAt(list).length) return;
  batch(() => {
    edit({ op: "move", path: [...list, from], to: [...list, to] });
    follow(list, (index) => {
      const closedUp = index > from ? index - 1 : index;
      return index === from ? to : closedUp + Number(closedUp >= to);
    });
  });
}

export function removeItem(list: Path, gone: number): void {
  batch(() => {
    edit({ op: "remove", path: itemsAt(list).length > 1 ? [...list, gone] : list });
    follow(list, (index) => (index === gone ? undefined : index - Number(index > gone)));
  });
}
