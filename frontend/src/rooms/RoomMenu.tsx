/** What can be done with a whole room. */
import { batch } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import { useId, useRef } from "preact/hooks";
import { focusOn } from "../forms/focus";
import { itemsAt, nameAt } from "../forms/lists";
import { everyEntry } from "../outline/entries";
import { changesTo } from "../outline/RowMenu";
import { edit } from "../state/edits";
import { isSame, type Path } from "../state/paths";
import { selection } from "../state/selection";
import { isGroup, typedAt } from "../state/typed";

/** A copy stands somewhere else. */
const NOT_COPIED = ["number", "position", "also_at", "pin", "exits"];

export function RoomMenu({ path }: { path: Path }) {
  const [id, menu] = [useId(), useRef<HTMLDivElement>(null)];
  const [list, at] = [path.slice(0, -1), Number(path.at(-1))];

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

  const entry = everyEntry.value.find((one) => one.kind === "room" && isSame(one.path, path));
  const choices = [
    { label: "More options", act: () => focusOn([...path, "number"]) },
    { label: "Duplicate", act: duplicate },
    ...(entry ? changesTo(entry) : []),
  ];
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
        {choices.map(({ label, act }) => (
          <button
            key={label}
            type="button"
            class="plain"
            onClick={() => {
              menu.current?.hidePopover();
              act();
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}
