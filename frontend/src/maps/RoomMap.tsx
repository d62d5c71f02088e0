/** A room from above. A piece that is dragged is pinned where it is dropped. */
import { useEffect, useId } from "preact/hooks";
import { iconAddress } from "../server/api";
import { isSame, type Path } from "../state/paths";
import { selection } from "../state/selection";
import { Board, placed, Sketch, widened } from "./Board";
import { useDragging } from "./dragging";
import { type Box, type Copy, type Floor, type Piece, type Point, pictureAddress } from "./facts";
import { aimed, pinAt } from "./pins";
import { letters, squareAt } from "./squares";

interface Held {
  piece: Piece;
  line: number;
  copy: Copy;
  /** Which of the line's copies it is. */
  number: number;
}

const CAVE_OVERHANG = 1.5;
const MOST_LABELS = 16;

function snap({ copy: { offsets } }: Held, [x, y]: Point): Point {
  return [Math.round(x - offsets[0]) + offsets[0], Math.round(y - offsets[1]) + offsets[1]];
}

function upTo(length: number, step = 1): number[] {
  return Array.from({ length: Math.ceil(length / step) }, (_, index) => index * step);
}

function Ground({ path, floor, frame }: { path: Path; floor: Floor; frame: Box }) {
  const clip = useId();
  const [left, top, width, height] = frame;
  const lines = [
    ...upTo(floor.width + 1).map((x) => `M${x} ${top}v${height}`),
    ...upTo(floor.height + 1).map((y) => `M${left} ${y}h${width}`),
  ];
  const [x, y] = floor.centre;
  const arm = Math.max(floor.width, floor.height) / 60;
  return (
    <>
      <clipPath id={clip}>
        <path d={floor.sketch[0]?.outline} />
      </clipPath>
      <Sketch parts={floor.sketch.slice(0, 1)} />
      <g clip-path={`url(#${clip})`}>
        {floor.picture && (
          <image
            href={pictureAddress(path, floor.picture)}
            width={floor.width}
            height={floor.height}
            preserveAspectRatio="none"
          />
        )}
        {floor.ruled && <path class="sketch-grid" d={lines.join("")} />}
      </g>
      <Sketch parts={floor.sketch.slice(1)} />
      <circle class="sketch-line" cx={x} cy={y} r={arm / 2} />
      <path class="sketch-line" d={`M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`} />
    </>
  );
}

function Labels({ floor, frame, lit }: { floor: Floor; frame: Box; lit?: Point }) {
  const step = Math.ceil(Math.max(floor.width, floor.height * 1.3) / MOST_LABELS);
  const kind = (axis: 0 | 1, at: number) => (lit && Math.floor(lit[axis]) === at ? "lit" : "");
  return (
    <div aria-hidden="true">
      {upTo(floor.width, step).map((x) => (
        <span
          key={x}
          class={`board-column ${kind(0, x)}`}
          style={placed(frame, [x + 0.5, frame[1]])}
        >
          {letters(x)}
        </span>
      ))}
      {upTo(floor.height, step).map((y) => (
        <span key={y} class={`board-row ${kind(1, y)}`} style={placed(frame, [frame[0], y + 0.5])}>
          {y + 1}
        </span>
      ))}
    </div>
  );
}

function Face({ piece, copy }: { piece: Piece; copy: Copy }) {
  const upright = { rotate: `${-copy.facing}deg` };
  if (!piece.icon) return <span style={upright}>{copy.letter}</span>;
  return <img src={iconAddress(piece.icon)} alt="" draggable={false} style={upright} />;
}

interface Props {
  path: Path;
  floor: Floor;
  pieces: readonly Piece[];
  chosen: number | undefined;
}

export function RoomMap({ path, floor, pieces, chosen }: Props) {
  const frame = widened([0, 0, floor.width, floor.height], floor.cave ? CAVE_OVERHANG : 0);
  function choose({ line }: Held): void {
    const piece = [...path, "scatter", line];
    if (!isSame(selection.peek(), piece)) selection.value = piece;
  }
  const { sheet, drag, handle } = useDragging<Held>({
    frame,
    drawn: floor,
    step: [1, 1],
    snap,
    choose,
    judge(held, to) {
      choose(held);
      return pinAt(path, held.line, held.number, to);
    },
  });
  const square = drag ? squareAt(floor, drag.to) : "";
  useEffect(() => {
    aimed.value = drag && { line: drag.thing.line, from: drag.thing.copy.square, to: square };
    return () => {
      aimed.value = null;
    };
  }, [drag?.thing, square]);

  function look(piece: Piece, copy: Copy, more: string, at = copy.at) {
    const kinds = [piece.round && "round", piece.hidden && "secret", piece.kind, more];
    const box = placed(frame, at, [piece.width, piece.depth]);
    return {
      class: `board-piece ${kinds.filter(Boolean).join(" ")}`,
      style: { ...box, rotate: `${copy.facing}deg` },
    };
  }

  function ground() {
    if (!drag) return null;
    const [{ piece, copy }, [x, y]] = [drag.thing, drag.to];
    return (
      <>
        <rect
          class="sketch-target"
          x={x - piece.width / 2}
          y={y - piece.depth / 2}
          width={piece.width}
          height={piece.depth}
          transform={`rotate(${piece.round ? 0 : copy.facing} ${x} ${y})`}
        />
        <path class="sketch-trail" d={`M${copy.at}L${drag.at}`} />
      </>
    );
  }

  const held = pieces.flatMap((piece, line) =>
    piece.copies.map((copy, number) => ({ piece, line, copy, number })),
  );
  return (
    <Board
      label="Map of the room. Drag a piece to pin it, or use the arrow keys and Enter."
      frame={frame}
      sheet={sheet}
      drag={drag}
      aim={drag && { words: `pin at ${square}`, at: drag.at, depth: drag.thing.piece.depth }}
      ground={
        <>
          <Ground path={path} floor={floor} frame={frame} />
          {ground()}
        </>
      }
    >
      <Labels floor={floor} frame={frame} lit={drag?.to} />
      {pieces.flatMap((piece) =>
        piece.twins.map((copy) => (
          <span key={copy.letter} {...look(piece, copy, "twin")}>
            <Face piece={piece} copy={copy} />
          </span>
        )),
      )}
      {held.map((one, index) => {
        const isHeld = drag?.thing.line === one.line && drag.thing.number === one.number;
        return (
          <button
            key={index}
            type="button"
            aria-label={`${one.piece.name} at ${one.copy.square}`}
            {...look(one.piece, one.copy, isHeld ? "left" : one.line === chosen ? "chosen" : "")}
            {...handle(one, one.copy.at)}
          >
            <Face piece={one.piece} copy={one.copy} />
          </button>
        );
      })}
      {drag && (
        <span {...look(drag.thing.piece, drag.thing.copy, "held", drag.at)}>
          <Face piece={drag.thing.piece} copy={drag.thing.copy} />
        </span>
      )}
    </Board>
  );
}
