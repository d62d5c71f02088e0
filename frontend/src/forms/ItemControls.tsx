/** What every list has: a grip and a cross for each item, and a button that adds one. */
import "./lists.css";
import { batch } from "@preact/signals";
import { GripVertical, Plus, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Path } from "../state/paths";
import { focusOn, useFocus } from "./focus";
import { moveItem, removeItem } from "./lists";

interface Props {
  list: Path;
  index: number;
  name: string;
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** The items of the list that a grip is in. Each has the class "item". */
function itemsBeside(grip: Element): Element[] {
  const siblings = grip.closest(".item")?.parentElement?.children ?? [];
  return [...siblings].filter((one) => one.classList.contains("item"));
}

function markTarget(items: Element[], from: number, to: number): void {
  items.forEach((item, index) => {
    item.classList.toggle("lifted", index === from && to !== from);
    item.classList.toggle("drop-before", index === to && to < from);
    item.classList.toggle("drop-after", index === to && to > from);
  });
}

/** Dragged by mouse or finger, or moved with the arrow keys. */
export function Grip(props: Props & { onMove?: (from: number, to: number) => void }) {
  const { list, index, name, onMove = (from, to) => moveItem(list, from, to) } = props;
  const target = useRef(index);
  function move(grip: Element, to: number): void {
    const items = itemsBeside(grip);
    markTarget(items, index, index);
    if (to === index || !items[to]) return;
    batch(() => {
      onMove(index, to);
      focusOn([...list, to], "grip");
    });
  }
  return (
    <button
      type="button"
      class="plain grip"
      ref={useFocus<HTMLButtonElement>([...list, index], "grip")}
      aria-label={`Move ${name}`}
      title="Drag, or press the up and down arrows"
      onKeyDown={(event) => {
        const step = STEPS[event.key];
        if (!step) return;
        event.preventDefault();
        move(event.currentTarget, index + step);
      }}
      onPointerDown={({ currentTarget, pointerId }) => {
        target.current = index;
        currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientY }) => {
        if (!currentTarget.hasPointerCapture(pointerId)) return;
        const items = itemsBeside(currentTarget);
        const reached = items.filter((item) => item.getBoundingClientRect().top < clientY);
        target.current = Math.max(0, reached.length - 1);
        markTarget(items, index, target.current);
        items[target.current + Math.sign(target.current - index)]?.scrollIntoView({
          block: "nearest",
        });
      }}
      onPointerUp={({ currentTarget, pointerId }) => {
        if (currentTarget.hasPointerCapture(pointerId)) move(currentTarget, target.current);
      }}
      onPointerCancel={({ currentTarget }) => move(currentTarget, index)}
    >
      <GripVertical size={16} />
    </button>
  );
}

export function RemoveButton({ list, index, name, onRemove }: Props & { onRemove?: () => void }) {
  function remove(event: MouseEvent): void {
    // The next item takes this one's place and button. After the last, the focus needs a home.
    const isLast = !(event.currentTarget as Element).closest(".item")?.nextElementSibling;
    if (onRemove) onRemove();
    else removeItem(list, index);
    if (isLast) focusOn(list, "add");
  }
  return (
    <button
      type="button"
      class="plain cross"
      aria-label={`Remove ${name}`}
      title="Remove"
      onClick={remove}
    >
      <X size={16} />
    </button>
  );
}

interface AddProps {
  list: Path;
  onAdd: () => void;
  children: ComponentChildren;
}

export function AddButton({ list, onAdd, children }: AddProps) {
  return (
    <button
      type="button"
      class="link"
      ref={useFocus<HTMLButtonElement>(list, "add")}
      onClick={onAdd}
    >
      <Plus size={16} /> {children}
    </button>
  );
}
