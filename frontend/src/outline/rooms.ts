/** The rooms of a dungeon as typed, numbered as the key numbers them. */
import { asText } from "../forms/useField";
import { type Path, type Typed, valueAt } from "../state/paths";

export interface NumberedRoom {
  path: Path;
  value: Typed;
  number: string;
  /** Counts from 1. Rooms outside any level have 0. */
  level: number;
}

export function listAt(tree: Typed | undefined, path: Path): Typed[] {
  const value = valueAt(tree, path);
  return Array.isArray(value) ? value : [];
}

export const isChapter = (value: Typed) => valueAt(value, ["chapter"]) !== undefined;

export function numberedRooms(tree: Typed | undefined): NumberedRoom[] {
  const levels = listAt(tree, ["levels"]);
  const hasOwnGround =
    !listAt(tree, ["rooms"]).every(isChapter) || listAt(tree, ["corridors"]).length > 0;
  const lists: Path[] = [["rooms"], ...levels.map((_, index) => ["levels", index, "rooms"])];
  return lists.flatMap((list, level) => {
    const prefix = level && (levels.length > 1 || hasOwnGround) ? `${level}-` : "";
    return listAt(tree, list)
      .map((value, index) => ({ path: [...list, index], value, level }))
      .filter(({ value }) => !isChapter(value))
      .map((room, index) => ({
        ...room,
        number: asText(valueAt(room.value, ["number"])) || `${prefix}${index + 1}`,
      }));
  });
}
