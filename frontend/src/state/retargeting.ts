/** Edits that were made in one state of the dungeon, aimed at the same things in a later one. */
import type { Edit } from "./edits";
import { type Path, type Typed, valueAt } from "./paths";
import { made } from "./typed";

type Tree = Typed | undefined;

const whole = (item: Tree) => JSON.stringify(item);
const itsName = (item: Tree) => valueAt(item, ["name"]) ?? valueAt(item, ["title"]);

/** An item is known by all that it says, or else by its name, or else by its place. */
function indexNow(index: number, before: Tree, after: Tree): number {
  if (!Array.isArray(before) || index >= before.length) return index;
  const items = Array.isArray(after) ? after : [];
  for (const markOf of [whole, itsName]) {
    const mark = markOf(before[index]);
    if (mark === undefined) continue;
    if (markOf(items[index]) === mark) return index;
    const found = items.findIndex((item) => markOf(item) === mark);
    if (found >= 0) return found;
  }
  if (items.length === before.length) return index;
  throw new Error("What you were changing has been removed or replaced meanwhile.");
}

function pathNow(path: Path, before: Tree, after: Tree): Path {
  const [step, ...rest] = path;
  if (step === undefined) return [];
  const now = typeof step === "number" ? indexNow(step, before, after) : step;
  return [now, ...pathNow(rest, valueAt(before, [step]), valueAt(after, [now]))];
}

/** A place between items, which stays within its list. */
function gapNow(path: Path, before: Tree, after: Tree): Path {
  const list = pathNow(path.slice(0, -1), before, after);
  const items = valueAt(after, list);
  return [...list, Math.min(Number(path.at(-1)), Array.isArray(items) ? items.length : 0)];
}

function editNow(edit: Edit, before: Tree, after: Tree): Edit {
  if (edit.op === "insert") return { ...edit, path: gapNow(edit.path, before, after) };
  const path = pathNow(edit.path, before, after);
  if (edit.op !== "move") return { ...edit, path };
  const beforeWithout = made(before, { op: "remove", path: edit.path });
  const afterWithout = made(after, { op: "remove", path });
  return { ...edit, path, to: gapNow(edit.to, beforeWithout, afterWithout) };
}

/** Throws if something that they change is gone. */
export function retargeted(edits: Edit[], seen: Tree, now: Tree): Edit[] {
  let [before, after] = [seen, now];
  return edits.map((edit) => {
    const aimed = editNow(edit, before, after);
    before = made(before, edit);
    after = made(after, aimed);
    return aimed;
  });
}
