/** The rooms of a dungeon as typed, numbered as the key numbers them. */
import { asText } from "../forms/useField";
import { type Path, type Typed, valueAt } from "../state/paths";

export interface NumberedRoom {
  path: Path;
  value: Typed;
  /** Empty where it depends on how many rooms another file holds. */
  number: string;
  /** Counts from 1. Rooms outside any level have 0. */
  level: number;
}

export function listAt(tree: Typed | undefined, path: Path): Typed[] {
  const value = valueAt(tree, path);
  return Array.isArray(value) ? value : [];
}

export const isChapter = (value: Typed) => valueAt(value, ["chapter"]) !== undefined;

const isFromFile = (value: Typed) => valueAt(value, ["from"]) !== undefined;

export function numberedRooms(tree: Typed | undefined): NumberedRoom[] {
  const levels = listAt(tree, ["levels"]);
  const hasOwnGround =
    !listAt(tree, ["rooms"]).every(isChapter) || listAt(tree, ["corridors"]).length > 0;
  const lists: Path[] = [["rooms"], ...levels.map((_, index) => ["levels", index, "rooms"])];
  return lists.flatMap((list, level) => {
    const prefix = level && (levels.length > 1 || hasOwnGround) ? `${level}-` : "";
    const rooms = listAt(tree, list)
      .map((value, index) => ({ path: [...list, index], value, level }))
      .filter(({ value }) => !isChapter(value));
    const firstFromFile = rooms.findIndex(({ value }) => isFromFile(value));
    return rooms.map((room, index) => {
      const isCounted = firstFromFile < 0 || index < firstFromFile;
      const counted = isCounted ? `${prefix}${index + 1}` : "";
      return { ...room, number: asText(valueAt(room.value, ["number"])) || counted };
    });
  });
}
