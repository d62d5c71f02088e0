/** The dungeon as the forms show it: the last reading, with every later edit already made. */
import { computed } from "@preact/signals";
import type { Edit } from "./edits";
import { type Path, type Typed, valueAt } from "./paths";
import { reading, unread } from "./reading";
import { waiting } from "./waiting";

type Change = (value: Typed | undefined) => Typed | undefined;

export function isGroup(value: Typed | undefined): value is { [key: string]: Typed } {
  return typeof value === "object" && !Array.isArray(value);
}

/** A copy that shares all that is unchanged. Undefined from `change` removes the value. */
function changed(tree: Typed | undefined, path: Path, change: Change): Typed | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return change(tree);
  const before = valueAt(tree, [step]);
  const after = changed(before, rest, change);
  if (after === before) return tree;
  if (typeof step === "number") {
    const items = Array.isArray(tree) ? [...tree] : [];
    items.splice(step, 1, ...(after === undefined ? [] : [after]));
    return items;
  }
  const { [step]: _, ...others } = isGroup(tree) ? tree : {};
  return after === undefined ? others : { ...(isGroup(tree) ? tree : {}), [step]: after };
}

function inserted(tree: Typed | undefined, path: Path, values: Typed[]): Typed | undefined {
  const index = Number(path.at(-1));
  return changed(tree, path.slice(0, -1), (list) => {
    const items = Array.isArray(list) ? list : [];
    return [...items.slice(0, index), ...values, ...items.slice(index)];
  });
}

export function made(tree: Typed | undefined, edit: Edit): Typed | undefined {
  switch (edit.op) {
    case "set":
      return changed(tree, edit.path, () => edit.value);
    case "remove":
      return changed(tree, edit.path, () => undefined);
    case "insert":
      return inserted(tree, edit.path, edit.values);
    case "move": {
      const item = valueAt(tree, edit.path);
      const without = changed(tree, edit.path, () => undefined);
      return item === undefined ? tree : inserted(without, edit.to, [item]);
    }
    case "switch":
      return changed(tree, edit.path, () => (edit.on ? {} : "no"));
  }
}

/** Undefined until the first reading, and while the text cannot be parsed. */
export const typed = computed(() => {
  const tree = reading.value?.typed ?? undefined;
  if (tree === undefined) return undefined;
  return [...unread.value, ...waiting.value.flatMap((step) => step.edits)].reduce(made, tree);
});

export const typedAt = (path: Path) => valueAt(typed.value, path);
