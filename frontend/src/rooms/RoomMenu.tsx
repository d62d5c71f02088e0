/** What can be done with a whole room. */
import { batch } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import { useId, useRef } from "preact/hooks";
import { focusOn } from "../forms/focus";
import { itemsAt, moveItem, nameAt, removeItem } from "../forms/lists";
import { edit } from "../state/edits";
import type { Path } from "../state/paths";
import { selection } from "../state/selection";
import { isGroup, typedAt } from "../state/typed";

/** A copy stands somewhere else. */
const NOT_COPIED = ["number", "position", "also_at", "pin", "exits"];

export function RoomMenu({ path }: { path: Path }) {
  const [id, menu] = [useId(), useRef<HTMLDivElement>(null)];
  const [list, at] = [path.slice(0, -1), Number(path.at(-1))];
  const count = itemsAt(list).length;

  function duplicate(): void {
    const room = typedAt(path);
    const kept = Object.entries(isGroup(room) ? room : {}).filter(([k]) => !NOT_COPIED.includes(k));
    const taken = itemsAt(list).map((_, index) => nameAt([...list, index]));
    let number = 2;
    while (taken.includes(`${nameAt(path)} ${number}`)) number++;
    const copy = { ...Object.fromEntries(kept), name: `${nameAt(path)} ${number}` };
    const to = [...list, at + 1];
    batch(() => {
      edit({ op: "insert", path: to, values: [copy] });
      selection.value = to;
      focusOn([...to, "name"]);
    });
  }
  function place(event: MouseEvent): void {
    const { bottom, right } = (event.currentTarget as Element).getBoundingClientRect();
    Object.assign(menu.current?.style ?? {}, { top: `${bottom}px`, left: `${right}px` });
  }

  const actions = [
    ["More options", () => focusOn([...path, "number"]), true],
    ["Move up", () => moveItem(list, at, at - 1), at > 0],
    ["Move down", () => moveItem(list, at, at + 1), at < count - 1],
    ["Duplicate", duplicate, true],
    ["Remove this room", () => removeItem(list, at), true],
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
