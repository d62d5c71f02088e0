/** What the maps share: a sheet of the map's proportions, and the words beside a drag. */
import "./board.css";
import type { ComponentChildren, Ref } from "preact";
import type { Drag } from "./dragging";
import type { Box, Point, Sketched } from "./facts";

const LOWEST_TIP = 0.85;

const percent = (share: number) => `${share * 100}%`;

/** The style that puts something's middle at a point of the frame. */
export function placed(frame: Box, [x, y]: Point, size?: Point) {
  const [left, top, width, height] = frame;
  const spot = { left: percent((x - left) / width), top: percent((y - top) / height) };
  if (!size) return spot;
  return { ...spot, width: percent(size[0] / width), height: percent(size[1] / height) };
}

export function widened([x, y, width, height]: Box, by: number): Box {
  return [x - by, y - by, width + 2 * by, height + 2 * by];
}

export function Sketch({ parts }: { parts: readonly Sketched[] }) {
  return (
    <>
      {parts.map(({ kind, outline }, index) => (
        <path key={index} class={`sketch-${kind}`} d={outline} />
      ))}
    </>
  );
}

interface Props<Thing> {
  label: string;
  frame: Box;
  sheet: Ref<HTMLDivElement>;
  drag: Drag<Thing> | null;
  /** What a drop would do, such as "pin at C8", and the middle and depth of what is held. */
  aim: { words: string; at: Point; depth: number } | null;
  /** SVG, in the frame's measures. */
  ground: ComponentChildren;
  children: ComponentChildren;
}

function Tip<Thing>({ frame, drag, aim }: Pick<Props<Thing>, "frame" | "drag" | "aim">) {
  if (!drag || drag.hasLanded || !aim) return <p class="board-tip" aria-live="polite" />;
  const [left, top, width, height] = frame;
  const share = (part: number) => Math.min(Math.max(part, 0), 1);
  const across = share((aim.at[0] - left) / width);
  const isAbove = (aim.at[1] + aim.depth / 2 - top) / height > LOWEST_TIP;
  const down = share((aim.at[1] + (isAbove ? -aim.depth : aim.depth) / 2 - top) / height);
  const { refusal = "", note = "" } = drag.drop ?? {};
  // It slides along itself as it nears a side, so that it stays over the map.
  const style = { left: percent(across), top: percent(down), "--slide": percent(-across) };
  const kind = `board-tip ${refusal ? "refused" : ""} ${isAbove ? "above" : ""}`;
  return (
    <p class={kind} style={style} aria-live="polite">
      <b>{refusal || `${drag.byKeys ? "Press Enter" : "Drop"} to ${aim.words}`}</b>
      {note}
    </p>
  );
}

export function Board<Thing>({ label, frame, sheet, drag, aim, ground, children }: Props<Thing>) {
  const kind = `board ${drag ? "dragging" : ""} ${drag?.drop?.refusal ? "refusing" : ""}`;
  return (
    <figure class={kind} aria-label={label} style={{ "--shape": frame[2] / frame[3] }}>
      <div class="board-sheet" ref={sheet}>
        <svg viewBox={frame.join(" ")} aria-hidden="true">
          {ground}
        </svg>
        {children}
        <Tip frame={frame} drag={drag} aim={aim} />
      </div>
    </figure>
  );
}
