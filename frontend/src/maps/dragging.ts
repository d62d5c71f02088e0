/** Dragging on a map, by mouse, touch or the arrow keys. */
import { useSignal } from "@preact/signals";
import type { ButtonHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Edit, edit } from "../state/edits";
import { mention } from "../state/notices";
import type { Path } from "../state/paths";
import { reading } from "../state/reading";
import { selection } from "../state/selection";
import { text } from "../state/text";
import type { Box, Point } from "./facts";

/** It has either `edits` or a `refusal`. A `note` says what else it changes. */
export interface Drop {
  edits: Edit[];
  refusal: string;
  note: string;
  selects: Path;
}

export interface Drag<Thing> {
  thing: Thing;
  /** Where it is held, and where it would land. */
  at: Point;
  to: Point;
  byKeys: boolean;
  /** Until printkit has answered, it is not known. */
  drop?: Drop;
  /** It was let go, and lies there until the map is drawn anew. */
  hasLanded?: boolean;
}

interface Rules<Thing> {
  frame: Box;
  /** Changes when the map is drawn anew. */
  drawn: unknown;
  /** How far an arrow key moves it. */
  step: Point;
  snap: (thing: Thing, at: Point) => Point;
  judge: (thing: Thing, to: Point) => Promise<Drop>;
  choose: (thing: Thing) => void;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SLIP_PX = 4;
const STEPS_WITH_SHIFT = 5;

export const refused = (refusal: string): Drop => ({ edits: [], refusal, note: "", selects: [] });
export const failed = (error: Error) => refused(error.message);

/** One step of the history. */
export async function make(drop: Drop): Promise<void> {
  if (drop.refusal) return mention(`${drop.refusal}. Nothing has moved.`);
  if (drop.edits.length && (await edit(...drop.edits))) selection.value = drop.selects;
}

export function useDragging<Thing>(rules: Rules<Thing>) {
  const sheet = useRef<HTMLDivElement>(null);
  const drag = useSignal<Drag<Thing> | null>(null);
  const landed = useSignal<Drag<Thing> | null>(null);
  const press = useRef<{ pixel: Point; offset: Point; hasMoved: boolean } | null>(null);
  const isAsking = useRef(false);

  useLayoutEffect(() => {
    landed.value = null;
  }, [rules.drawn, reading.value?.faulty]);

  function under(event: PointerEvent): Point {
    const [left, top, width, height] = rules.frame;
    const shown = sheet.current?.getBoundingClientRect() ?? new DOMRect();
    return [
      left + ((event.clientX - shown.x) / shown.width) * width,
      top + ((event.clientY - shown.y) / shown.height) * height,
    ];
  }

  /** One question at a time, always about the latest spot. */
  async function ask(): Promise<void> {
    const asked = drag.peek();
    if (isAsking.current || !asked || asked.drop) return;
    isAsking.current = true;
    const drop = await rules.judge(asked.thing, asked.to).catch(failed);
    isAsking.current = false;
    const now = drag.peek();
    if (now?.to === asked.to) drag.value = { ...now, drop };
    else ask();
  }

  function hold(thing: Thing, at: Point, byKeys: boolean): void {
    const [before, to] = [drag.peek(), rules.snap(thing, at)];
    const isSameSpot = before && String(before.to) === String(to);
    drag.value = isSameSpot ? { ...before, at } : { thing, at, to, byKeys };
    ask();
  }

  async function letGo(): Promise<void> {
    const held = drag.peek();
    if (!held) return;
    drag.value = null;
    landed.value = { ...held, at: held.to, hasLanded: true };
    const before = text.peek();
    await make(held.drop ?? (await rules.judge(held.thing, held.to).catch(failed)));
    if (text.peek() === before || reading.peek()?.faulty) landed.value = null;
  }

  function cancel(): void {
    press.current = null;
    drag.value = null;
  }

  /** For the button that stands for a thing. One that is not on the map yet has no `from`. */
  function handle(thing: Thing, from: Point | null): ButtonHTMLAttributes<HTMLButtonElement> {
    const [left, top, width, height] = rules.frame;
    const middle: Point = [left + width / 2, top + height / 2];
    return {
      onPointerDown(event) {
        if (event.button !== 0 || !event.isPrimary) return;
        const [x, y] = under(event);
        const offset: Point = from ? [from[0] - x, from[1] - y] : [0, 0];
        drag.value = null;
        press.current = { pixel: [event.clientX, event.clientY], offset, hasMoved: false };
        // A finger gives no focus, and without it the form would scroll to what is chosen.
        event.currentTarget.focus({ preventScroll: true });
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        if (!press.current || !event.isPrimary) return;
        const { pixel, offset } = press.current;
        const slip = Math.hypot(event.clientX - pixel[0], event.clientY - pixel[1]);
        press.current.hasMoved ||= slip > SLIP_PX;
        const [x, y] = under(event);
        if (press.current.hasMoved) hold(thing, [x + offset[0], y + offset[1]], false);
      },
      onPointerUp() {
        if (press.current?.hasMoved) letGo();
        else if (press.current) rules.choose(thing);
        press.current = null;
      },
      onPointerCancel: cancel,
      onBlur: () => drag.peek()?.byKeys && cancel(),
      onClick(event) {
        const isByKey = event.detail === 0;
        if (isByKey && drag.peek()) letGo();
        else if (isByKey) rules.choose(thing);
      },
      onKeyDown(event) {
        if (event.key === "Escape") cancel();
        const arrow = ARROWS[event.key];
        if (!arrow || press.current) return;
        event.preventDefault();
        const [x, y] = drag.peek()?.to ?? rules.snap(thing, from ?? middle);
        const steps = event.shiftKey ? STEPS_WITH_SHIFT : 1;
        const [across, down] = rules.step;
        hold(thing, [x + arrow[0] * across * steps, y + arrow[1] * down * steps], true);
      },
    };
  }

  return { sheet, drag: drag.value ?? landed.value, handle };
}
