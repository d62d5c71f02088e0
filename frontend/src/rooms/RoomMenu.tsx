/** What can be done with a whole room. Each is one step of the history. */
import { batch } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import { useId, useRef } from "preact/hooks";
import { focusOn } from "../forms/focus";
import { itemsAt, nameAt } from "../forms/lists";
import { type Edit, edit } from "../state/edits";
import type { Path } from "../state/paths";
import { selection } from "../state/selection";
import { isGroup, typedAt } from "../state/typed";
import type { RoomProps } from "./RoomHead";
import { byName, withoutExitsTo } from "./ways";

/** A copy stands somewhere else. */
const NOT_COPIED = ["number", "position", "also_at", "pin", "exits"];

function done(selects: Path, ...edits: Edit[]): void {
  batch(() => {
    edit(...edits);
    selection.value = selects;
  });
}

export function RoomMenu({ path, facts }: RoomProps) {
  const [id, menu] = [useId(), useRef<HTMLDivElement>(null)];
  const [list, at] = [path.slice(0, -1), Number(path.at(-1))];
  const count = itemsAt(list).length;
  const renumbering = (first: number, last = Infinity) =>
    facts ? byName(facts, (one) => one - facts.index >= first && one - facts.index <= last) : [];

  function move(by: number): void {
    const to = [...list, at + by];
    done(to, ...renumbering(Math.min(by, 0), Math.max(by, 0)), { op: "move", path, to });
  }
  function duplicate(): void {
    const room = typedAt(path);
    const kept = Object.entries(isGroup(room) ? room : {}).filter(([k]) => !NOT_COPIED.includes(k));
    const taken = itemsAt(list).map((_, index) => nameAt([...list, index]));
    let number = 2;
    while (taken.includes(`${nameAt(path)} ${number}`)) number++;
    const copy = { ...Object.fromEntries(kept), name: `${nameAt(path)} ${number}` };
    const to = [...list, at + 1];
    done(to, ...renumbering(1), { op: "insert", path: to, values: [copy] });
    focusOn([...to, "name"]);
  }
  function remove(): void {
    const next = count > 1 ? [...list, Math.min(at, count - 2)] : list.slice(0, -1);
    const exits = facts ? withoutExitsTo(facts, path) : [];
    done(next, ...renumbering(1), ...exits, { op: "remove", path });
  }
  function place(event: MouseEvent): void {
    const { bottom, right } = (event.currentTarget as Element).getBoundingClientRect();
    Object.assign(menu.current?.style ?? {}, { top: `${bottom}px`, left: `${right}px` });
  }

  const actions = [
    ["More options", () => focusOn([...path, "number"]), true],
    ["Move up", () => move(-1), at > 0],
    ["Move down", () => move(1), at < count - 1],
    ["Duplicate", duplicate, true],
    ["Remove this room", remove, true],
  ] as const;
  return (
    <>
      <button
        type="button"
        class="plain room-more"
        aria-label="More for this room"
        popovertarget={id}
        onClick={place}
      >
        <Ellipsis size={20} />
      </button>
      <div class="room-menu" id={id} ref={menu} popover="auto">
        {actions.map(([words, act, isPossible]) => (
          <button
            key={words}
            type="button"
            class="plain"
            disabled={!isPossible}
            onClick={() => {
              menu.current?.hidePopover();
              act();
            }}
          >
            {words}
          </button>
        ))}
      </div>
    </>
  );
}
