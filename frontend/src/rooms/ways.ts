/** Keeping exits true when the rooms that they lead to are renamed, renumbered or removed. */
import { asText, change } from "../forms/useField";
import type { RoomFacts, Way } from "../maps/facts";
import type { Edit } from "../state/edits";
import { isWithin, type Path } from "../state/paths";
import { typedAt } from "../state/typed";

const keyOf = (way: Way): Path => [...way.path, "to"];

export const isNumber = (to: string) => /^(to )?(room |#)?[a-z]{0,2}\d[\w.-]*$/i.test(to.trim());

export function exitsThatName({ ways, index }: RoomFacts): Path[] {
  const here = ways.filter((way) => way.to === index).map(keyOf);
  return here.filter((to) => !isNumber(asText(typedAt(to))));
}

/** For rooms whose numbers are about to change: exits that give those numbers give names instead. */
export function byName({ ways, rooms }: RoomFacts, isRenumbered: (index: number) => boolean) {
  return ways.flatMap((way): Edit[] => {
    const room = way.to === null || !isRenumbered(way.to) ? undefined : rooms[way.to];
    if (!room || isNumber(room.to) || typedAt([...room.path, "number"])) return [];
    return isNumber(asText(typedAt(keyOf(way)))) ? [change(keyOf(way), room.to)] : [];
  });
}

/** Exits to a room go with it, the last first. A door stays, and leads nowhere. */
export function withoutExitsTo({ ways, index }: RoomFacts, room: Path): Edit[] {
  const here = ways.filter((way) => way.to === index && !isWithin(way.path, room));
  return here
    .reverse()
    .map((way) => ({ op: "remove", path: way.path.at(-2) === "doors" ? keyOf(way) : way.path }));
}
