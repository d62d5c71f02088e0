/** The GM's own picture of a level, onto which each room's number is dragged. */

import { reading } from "../state/reading";
import { Board, placed } from "./Board";
import { type Drop, make, refused, useDragging } from "./dragging";
import { type Box, type Picture, type Point, pictureAddress, type RoomOnLevel } from "./facts";
import { FIX_FIRST, type LevelProps } from "./LevelPlan";

/** A pin is set to the nearest half of a percent. */
const STOPS = 200;
const STOPS_TO_A_KEY = 2;

export function LevelPicture(props: LevelProps & { picture: Picture }) {
  const { path, facts, picture, chosen, choose } = props;
  const { width, height } = picture;
  const frame: Box = [0, 0, width, height];
  const spotOf = ({ at }: RoomOnLevel): Point | null => at && [at[0] * width, at[1] * height];
  const stops = ([x, y]: Point) =>
    [Math.round((x / width) * STOPS), Math.round((y / height) * STOPS)] as const;
  const percents = (to: Point) => stops(to).map((stop) => `${(stop * 100) / STOPS}%`);

  function dropOf(room: RoomOnLevel, to: Point): Drop {
    choose(room);
    if (!room.path.length) return refused("That room is kept in another file");
    if (reading.peek()?.faulty) return refused(FIX_FIRST);
    if (stops(to).some((stop) => stop < 0 || stop > STOPS)) {
      return refused("That is off the picture");
    }
    const edits = [{ op: "set", path: [...room.path, "pin"], value: percents(to) } as const];
    return { edits, refusal: "", note: "", selects: [...path, "map"] };
  }

  const { sheet, drag, handle } = useDragging<RoomOnLevel>({
    frame,
    drawn: facts,
    step: [(width / STOPS) * STOPS_TO_A_KEY, (height / STOPS) * STOPS_TO_A_KEY],
    snap: (_, at) => [(stops(at)[0] * width) / STOPS, (stops(at)[1] * height) / STOPS],
    judge: async (room, to) => dropOf(room, to),
    choose: (room) => (room.at ? choose(room) : make(dropOf(room, [width / 2, height / 2]))),
  });
  const waiting = facts.rooms.filter((room) => !room.at);
  const [across, down] = drag ? percents(drag.to) : [];
  return (
    <>
      <Board
        label="Your map. Drag a number onto it, or use the arrow keys and Enter."
        frame={frame}
        sheet={sheet}
        drag={drag}
        aim={drag && { words: `put it ${across} across, ${down} down`, at: drag.at, depth: 0 }}
        ground={<image href={pictureAddress(path, picture)} width={width} height={height} />}
      >
        {facts.rooms.map((room) => {
          const spot = spotOf(room);
          return (
            spot && (
              <button
                key={room.index}
                type="button"
                class={`board-number ${room === chosen ? "chosen" : ""}`}
                style={placed(frame, spot)}
                aria-label={`${room.number} ${room.name}`}
                {...handle(room, spot)}
              >
                {room.number}
              </button>
            )
          );
        })}
        {drag && (
          <b class="board-number held" style={placed(frame, drag.at)}>
            {drag.thing.number}
          </b>
        )}
      </Board>
      {waiting.length > 0 && (
        <fieldset class="level-tray">
          <legend>Not on the map yet</legend>
          {waiting.map((room, index) => (
            <button key={index} type="button" {...handle(room, null)}>
              <b class="board-number">{room.number}</b> {room.name}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
