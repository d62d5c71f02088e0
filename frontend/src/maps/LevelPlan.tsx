/** A level's floor plan, on which rooms are dragged, or its diagram. */
import { post } from "../server/api";
import type { Path } from "../state/paths";
import { Board, placed, Sketch, widened } from "./Board";
import { type Drop, refused, useDragging } from "./dragging";
import type { LevelFacts, Point, RoomOnLevel } from "./facts";

const SPARE_SQUARES = 4;
const MOST_NAMED = 14;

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
  const frame = widened(facts.extent, SPARE_SQUARES);
  const { sheet, drag, handle } = useDragging<RoomOnLevel>({
    frame,
    step: [1, 1],
    snap,
    choose,
    async judge(room, to) {
      choose(room);
      if (facts.style === "diagram") return refused("Only a floor plan’s rooms can be moved");
      if (String(to) === String(room.at)) return refused("");
      return post<Drop>("arrange", { path, room: room.index, to });
    },
  });
  const face = (room: RoomOnLevel) => (
    <>
      <b>{room.number}</b>
      {room.size && facts.rooms.length <= MOST_NAMED && <span>{room.name}</span>}
    </>
  );
  const box = (room: RoomOnLevel, at: Point) =>
    placed(frame, middleOf(room, at), room.size ?? undefined);
  const [x, y] = drag ? middleOf(drag.thing, drag.to) : [0, 0];
  const below = (drag?.thing.size?.[1] ?? 0) / 2;
  return (
    <Board
      label="Map of the level. Drag a room to move it, or use the arrow keys and Enter."
      frame={frame}
      sheet={sheet}
      drag={drag}
      aim={drag && { words: journey(drag.thing, drag.to), under: [x, y + below] }}
      ground={<Sketch parts={facts.sketch} />}
    >
      {facts.rooms.map(
        (room) =>
          room.at && (
            <button
              key={room.index}
              type="button"
              class={`${room.size ? "board-room" : "board-number"} ${room === chosen ? "chosen" : ""}`}
              style={box(room, room.at)}
              aria-label={`${room.number} ${room.name}`}
              {...handle(room, room.at)}
            >
              {face(room)}
            </button>
          ),
      )}
      {drag && (
        <span
          class={`${drag.thing.size ? "board-room" : "board-number"} held`}
          style={box(drag.thing, drag.to)}
        >
          {face(drag.thing)}
        </span>
      )}
    </Board>
  );
}
