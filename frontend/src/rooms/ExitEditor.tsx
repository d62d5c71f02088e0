/** One door or exit. Only a door has a square or may lead nowhere, so an exit may become one. */
import { batch } from "@preact/signals";
import { useId } from "preact/hooks";
import { Select } from "../forms/Choice";
import { formAt } from "../forms/description";
import { Field } from "../forms/Field";
import { focusOn, useFocus } from "../forms/focus";
import { itemsAt } from "../forms/lists";
import { asText, change, useField } from "../forms/useField";
import type { KeyedRoom, RoomFacts } from "../maps/facts";
import { letters } from "../maps/squares";
import { edit } from "../state/edits";
import { isSame, type Path } from "../state/paths";
import { typedAt } from "../state/typed";

const WALLS = ["north", "east", "south", "west"];
const LAID_OUT = ["to", "side", "square", "kind"];

export const roomLabel = ({ number, name }: KeyedRoom) => `${number} ${name}`.trim();

/** A name is looked up here, as the facts lag behind a choice. Only printkit can tell a number. */
export function destinationOf(way: Path, facts: RoomFacts | undefined): KeyedRoom | undefined {
  const said = asText(typedAt([...way, "to"])).toLowerCase();
  if (!said || said === "outside") return undefined;
  const named = facts?.rooms.find((room) => room.to.toLowerCase() === said);
  const to = facts?.ways.find((one) => isSame(one.path, way))?.to;
  return named && named.to === named.name ? named : (facts?.rooms[to ?? -1] ?? named);
}

interface PickProps {
  path: Path;
  label: string;
  value: string;
  choices: [string, string][];
  onChoose: (value: string) => void;
}

function Pick({ path, label, value, choices, onChoose }: PickProps) {
  const id = useId();
  const shown = new Map(choices);
  if (!shown.has(value)) shown.set(value, value);
  return (
    <div class={`field exit-${path.at(-1)}`}>
      <div class="field-head">
        <label for={id}>{label}</label>
      </div>
      <Select
        id={id}
        ref={useFocus<HTMLSelectElement>(path)}
        value={value}
        onChange={(event) => onChoose(event.currentTarget.value)}
        {...useField(path).attributes}
      >
        {[...shown].map(([one, words]) => (
          <option key={one} value={one}>
            {words}
          </option>
        ))}
      </Select>
    </div>
  );
}

interface Props {
  way: Path;
  facts: RoomFacts | undefined;
  onOpen: (way: Path | undefined) => void;
}

export function ExitEditor({ way, facts, onOpen }: Props) {
  const said = (key: string) => asText(typedAt([...way, key]));
  const isDoor = way.at(-2) === "doors";
  const side = WALLS.find((wall) => wall[0] === said("side")[0]?.toLowerCase());
  const more = (formAt(way)?.fields ?? []).filter(({ key }) => !LAID_OUT.includes(key));
  const mayBeDoor = isDoor || more.every(({ key }) => !said(key));

  function set(key: string, value: string): void {
    const needsDoor = key === "square" ? value : !value;
    if (isDoor || !needsDoor) return void edit(change([...way, key], value));
    const doors = [...way.slice(0, -2), "doors"];
    const door = [...doors, itemsAt(doors).length];
    const taken = itemsAt(doors).map((_, index) => typedAt([...doors, index, "side"]));
    const wall = side ?? WALLS.find((one) => !taken.includes(one)) ?? "north";
    const keys = Object.entries({ side: wall, kind: said("kind"), to: said("to"), [key]: value });
    const exits = way.slice(0, -1);
    batch(() => {
      edit(
        { op: "insert", path: door, values: [Object.fromEntries(keys.filter(([, one]) => one))] },
        { op: "remove", path: itemsAt(exits).length > 1 ? way : exits },
      );
      onOpen(door);
      focusOn([...door, key]);
    });
  }
  function close(): void {
    onOpen(undefined);
    focusOn(way, "chip");
  }

  const places: [string, string][] = [["outside", "Outside"]];
  if (mayBeDoor) places.unshift(["", "Nowhere yet"]);
  facts?.rooms.forEach((room, index) => {
    const level = room.level === facts.level ? "" : ` (${room.level})`;
    if (index !== facts.index) places.push([room.to, roomLabel(room) + level]);
  });
  const isLevel = side === "north" || side === "south";
  const length = Math.ceil((isLevel ? facts?.floor?.width : facts?.floor?.height) ?? 0);
  const squares = Array.from({ length }, (_, at): [string, string] => [
    `${at + 1}`,
    isLevel ? `${at + 1} (${letters(at)})` : `${at + 1}`,
  ]);
  return (
    <fieldset
      class="fields exit-editor"
      aria-label="This exit"
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <Pick
        path={[...way, "to"]}
        label="Leads to"
        value={destinationOf(way, facts)?.to ?? said("to")}
        choices={places}
        onChoose={(to) => set("to", to)}
      />
      <Field
        path={[...way, "side"]}
        words={isDoor && side ? { default: side } : { unset: "Any" }}
      />
      {side && mayBeDoor && length > 0 && (
        <Pick
          path={[...way, "square"]}
          label="Square"
          value={said("square")}
          choices={[["", isDoor ? "Middle" : "Any"], ...squares]}
          onChoose={(square) => set("square", square)}
        />
      )}
      <Field path={[...way, "kind"]} />
      <div class="fields wide exit-rest">
        {more.map(({ key }) => (
          <Field key={key} path={[...way, key]} />
        ))}
        <button type="button" onClick={close}>
          Done
        </button>
      </div>
    </fieldset>
  );
}
