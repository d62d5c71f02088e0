/** A level's floor plan, on which rooms are dragged, or its diagram. */
import { post } from "../server/api";
import type { Path } from "../state/paths";
import { reading } from "../state/reading";
import { Board, placed, Sketch, widened } from "./Board";
import { type Drop, refused, useDragging } from "./dragging";
import type { LevelFacts, Point, RoomOnLevel } from "./facts";

/** Round the map, to drag rooms into. */
const SPARE_SQUARES = 2;
const SPARE_SHARE = 0.04;
/** Until then the map is an older one, whose rooms may since have changed places in the file. */
export const FIX_FIRST = "There is a problem to fix first";

export interface LevelProps {
  path: Path;
  facts: LevelFacts;
  chosen: RoomOnLevel | undefined;
  choose: (room: RoomOnLevel) => void;
}

function middleOf({ size }: RoomOnLevel, [x, y]: Point): Point {
  return size ? [x + size[0] / 2, y + size[1] / 2] : [x, y];
}

/** By whole squares from where it is, which need not be on the grid. */
function snap({ at }: RoomOnLevel, [x, y]: Point): Point {
  const [left, top] = at ?? [0, 0];
  return [left + Math.round(x - left), top + Math.round(y - top)];
}

function journey({ at }: RoomOnLevel, [x, y]: Point): string {
  const [east, south] = [Math.round(x - (at?.[0] ?? 0)), Math.round(y - (at?.[1] ?? 0))];
  const legs = [
    east && `${Math.abs(east)} ${east > 0 ? "east" : "west"}`,
    south && `${Math.abs(south)} ${south > 0 ? "south" : "north"}`,
  ].filter(Boolean);
  return legs.length ? `move it ${legs.join(", ")}` : "leave it here";
}

export function LevelPlan({ path, facts, chosen, choose }: LevelProps) {
  const frame = widened(facts.extent, SPARE_SQUARES + facts.extent[2] * SPARE_SHARE);
  const { sheet, drag, handle } = useDragging<RoomOnLevel>({
    frame,
    drawn: facts,
    step: [1, 1],
    snap,
    choose,
    async judge(room, to) {
      choose(room);
      if (facts.style === "diagram") return refused("Only a floor plan’s rooms can be moved");
      if (String(to) === String(room.at)) return refused("");
      if (reading.peek()?.faulty) return refused(FIX_FIRST);
      return post<Drop>("arrange", { path, room: room.index, to });
    },
  });
  const face = (room: RoomOnLevel) => (
    <>
      <b>{room.number}</b>
      {room.size && <span>{room.name}</span>}
    </>
  );
  const box = (room: RoomOnLevel, at: Point) =>
    placed(frame, middleOf(room, at), room.size ?? undefined);
  const kind = (room: RoomOnLevel) =>
    room.size ? `board-room ${room.round ? "round" : ""}` : "board-number";
  const aim = drag && {
    words: journey(drag.thing, drag.to),
    at: middleOf(drag.thing, drag.to),
    depth: drag.thing.size?.[1] ?? 0,
  };
  return (
    <Board
      label="Map of the level. Drag a room to move it, or use the arrow keys and Enter."
      frame={frame}
      sheet={sheet}
      drag={drag}
      aim={aim}
      ground={<Sketch parts={facts.sketch} />}
    >
      {facts.rooms.map(
        (room) =>
          room.at && (
            <button
              key={room.index}
              type="button"
              class={`${kind(room)} ${room === chosen ? "chosen" : ""}`}
              style={box(room, room.at)}
              aria-label={`${room.number} ${room.name}`}
              {...handle(room, room.at)}
            >
              {face(room)}
            </button>
          ),
      )}
      {drag && (
        <span class={`${kind(drag.thing)} held`} style={box(drag.thing, drag.to)}>
          {face(drag.thing)}
        </span>
      )}
    </Board>
  );
}
