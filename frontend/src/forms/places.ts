/** Which form shows a part of the dungeon. */
import { type Path, type Typed, valueAt } from "../state/paths";
import { typedAt } from "../state/typed";
import { description } from "./description";
import { isNo } from "./useField";

export const LOOK = ["paper", "theme", "odds", "tokens", "layouts"];
export const MORE_LOOK = ["tape", "rays", "fonts", "language", "labels"];
/** A dungeon with no levels has one level's keys at its top. */
export const LONE_LEVEL = ["rooms", "map", "corridors"];
const ENTRY_LISTS = ["monsters", "tables", "handouts", "levels", "rooms", "procedures"];

export const builtIn = (key: unknown) =>
  description.value?.procedures.find((one) => one.key === key);

/** A party alone switches the marching order on. */
export function isSwitchedOn(tree: Typed | undefined, name: string): boolean {
  const implied = builtIn(name)?.implied ? valueAt(tree, ["party"]) : undefined;
  return !isNo(valueAt(tree, [name]) ?? implied ?? "no");
}

/** The dungeon's keys that are not in its own form. */
export function keysElsewhere(): string[] {
  const procedures = description.value?.procedures.map(({ key }) => key) ?? [];
  const own = ["encounters", "party", "zine"];
  return [...LOOK, ...MORE_LOOK, ...LONE_LEVEL, ...ENTRY_LISTS, ...procedures, ...own];
}

/** Each item of such a list has a form of its own. */
export function holdsEntries(list: Path): boolean {
  if (list.length === 1) return ENTRY_LISTS.includes(String(list[0]));
  return list.length === 3 && list[0] === "levels" && list[2] === "rooms";
}

/** "Paper and look" goes by the path of the paper, and a lone level by that of its rooms. */
export function screenOf(path: Path): Path {
  const key = String(path[0]);
  const entry = [path.slice(0, 4), path.slice(0, 2)].find(
    (one) => holdsEntries(one.slice(0, -1)) && typedAt(one) !== undefined,
  );
  if (entry) return entry;
  if ([...LOOK, ...MORE_LOOK].includes(key)) return ["paper"];
  if (LONE_LEVEL.includes(key)) return ["rooms"];
  return keysElsewhere().includes(key) ? [key] : [];
}
