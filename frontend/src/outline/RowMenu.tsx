import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { description } from "../forms/description";
import { itemsAt } from "../forms/lists";
import { isSwitchedOn } from "../forms/places";
import { isWithin, valueAt } from "../state/paths";
import { typed } from "../state/typed";
import { addHouseRule, canMove, move, remove, roomLists, stepFrom, switchOn } from "./arranging";
import type { Entry } from "./entries";

interface Choice {
  label: string;
  note?: string;
  act: () => void;
}

const MARGIN = 8;
const menu = signal<{ label: string; choices: Choice[]; beside: HTMLElement } | null>(null);

export function offerProcedures(beside: HTMLElement): void {
  const { procedures = [], presets = [] } = description.value ?? {};
  const choices = [
    ...procedures
      .filter(({ key }) => !isSwitchedOn(typed.value, key))
      .map(({ key, title, summary }) => ({
        label: title,
        note: summary,
        act: () => switchOn(key),
      })),
    ...presets
      .filter(({ name }) => !hasPreset(name))
      .map(({ name, title, summary }) => ({
        label: title,
        note: summary,
        act: () => addHouseRule({ based_on: name }),
      })),
    { label: "A rule of your own", note: "Trackers and moves.", act: () => addHouseRule() },
  ];
  menu.value = { label: "Add a procedure", choices, beside };
}

function hasPreset(name: string): boolean {
  return itemsAt(["procedures"]).some((rule) => valueAt(rule, ["based_on"]) === name);
}

function moves(entry: Entry): Choice[] {
  const places = [
    { label: "Move up", to: stepFrom(entry, -1) },
    { label: "Move down", to: stepFrom(entry, 1) },
    ...(entry.kind === "room" ? roomLists() : [])
      .filter(({ list }) => !isWithin(entry.path, list))
      .map(({ label, list }) => ({
        label: `Move to ${label}`,
        to: [...list, itemsAt(list).length],
      })),
  ];
  return places.flatMap(({ label, to }) => (to ? [{ label, act: () => move(entry, to) }] : []));
}

export function changesTo(entry: Entry): Choice[] {
  const removal = {
    label: entry.kind === "switch" ? "Switch off" : "Remove",
    act: () => remove(entry),
  };
  return [...(canMove(entry) ? moves(entry) : []), removal];
}

export function offerChanges(entry: Entry, beside: HTMLElement): void {
  menu.value = { label: entry.label, choices: changesTo(entry), beside };
}

export function RowMenu({ onDone }: { onDone: () => void }) {
  const popover = useRef<HTMLDivElement>(null);
  const open = menu.value;
  useLayoutEffect(() => {
    const own = popover.current;
    if (!own || !open) return;
    own.showPopover();
    const { right, top } = open.beside.getBoundingClientRect();
    own.style.left = `${right}px`;
    own.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - own.offsetHeight - MARGIN))}px`;
    own.querySelector("button")?.focus();
  }, [open]);
  if (!open) return null;

  function close(): void {
    popover.current?.hidePopover();
    menu.value = null;
  }

  function moveByKey(event: KeyboardEvent): void {
    const buttons = [...(popover.current?.querySelectorAll("button") ?? [])];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: -1 }[event.key];
    if (event.key === "Tab") close();
    if (to === undefined) return;
    event.preventDefault();
    buttons.at(to % buttons.length)?.focus();
  }

  return (
    <div
      ref={popover}
      popover="auto"
      class="row-menu"
      role="menu"
      aria-label={open.label}
      onKeyDown={moveByKey}
      onToggle={({ newState }) => {
        if (newState === "closed" && menu.peek() === open) menu.value = null;
      }}
    >
      {open.choices.map(({ label, note, act }) => (
        <button
          key={label}
          type="button"
          class="plain"
          role="menuitem"
          onClick={() => {
            close();
            onDone();
            act();
          }}
        >
          {note ? <b>{label}</b> : label} {note && <small>{note}</small>}
        </button>
      ))}
    </div>
  );
}
