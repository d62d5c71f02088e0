/** A room's doors and exits as chips, with those that other rooms have typed as leading here. */
import "./exits.css";
import { X } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { specAt } from "../forms/description";
import { focusOn, useFocus } from "../forms/focus";
import { AddButton } from "../forms/ItemControls";
import { addItem, itemsAt, removeItem } from "../forms/lists";
import { ProblemsAt } from "../forms/ProblemNotes";
import { hasError, pathKey, problemsWithin } from "../forms/problems";
import { asText } from "../forms/useField";
import type { RoomFacts } from "../maps/facts";
import { isSame, isWithin, type Path } from "../state/paths";
import { selection } from "../state/selection";
import { typedAt } from "../state/typed";
import { destinationOf, ExitEditor, roomLabel } from "./ExitEditor";
import type { RoomProps } from "./RoomHead";

const KINDS_OF_DOOR = ["locked", "trapped", "secret"];
const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
const kindInWords = (kind: string) => (KINDS_OF_DOOR.includes(kind) ? `${kind} door` : kind);

/** Such as "East 3" and "locked door to 4 Crypt". */
function wordsFor(way: Path, facts: RoomFacts | undefined): [string, string] {
  const said = (key: string) => asText(typedAt([...way, key]));
  const sides = specAt([...way, "side"])?.choices ?? [];
  const side = sides.find(([one]) => one[0] === said("side"))?.[0] ?? said("side");
  const room = destinationOf(way, facts);
  const to = room ? roomLabel(room) : said("to");
  const kind = kindInWords(said("kind") || (/^(up|down)/.test(side) ? "stairs" : "door"));
  const where = capital(`${side} ${said("square")}`.trim());
  if (!where) return [capital(kind), to && `to ${to}`];
  return [where, to ? `${kind} to ${to}` : kind];
}

interface ChipProps {
  way: Path;
  words: [string, string];
  isOpen?: boolean;
  onClick: () => void;
  onRemove: () => void;
}

function Chip({ way, words, isOpen, onClick, onRemove }: ChipProps) {
  return (
    <li class={`chip ${hasError(problemsWithin(way)) ? "faulty" : ""}`}>
      <button
        type="button"
        class="plain"
        ref={useFocus<HTMLButtonElement>(way, "chip")}
        aria-expanded={isOpen}
        onClick={onClick}
      >
        <b>{words[0]}</b> {words[1]}
      </button>
      <button
        type="button"
        class="plain"
        aria-label={`Remove ${words.join(" ").trim()}`}
        onClick={onRemove}
      >
        <X size={14} />
      </button>
    </li>
  );
}

export function Exits({ path, facts }: RoomProps) {
  const [open, setOpen] = useState<Path>();
  const [doors, exits] = [
    [...path, "doors"],
    [...path, "exits"],
  ];
  const own = [doors, exits].flatMap((list) => itemsAt(list).map((_, index) => [...list, index]));
  const selected = own.find((way) => isWithin(selection.value, way));
  useLayoutEffect(() => selected && setOpen(selected), [pathKey(selected ?? [])]);
  const edited = open && own.find((way) => isSame(way, open));

  function add(): void {
    const joined = facts?.exits.map((way) => way.to) ?? [];
    const [index, rooms] = [facts?.index ?? 0, facts?.rooms ?? []];
    const inTurn = [...rooms.slice(index + 1), ...rooms.slice(0, index).reverse()];
    const next = inTurn.find(
      (room) => room.level === facts?.level && !joined.includes(rooms.indexOf(room)),
    );
    const added = addItem(exits, { to: next?.to ?? "outside" });
    setOpen(added);
    focusOn([...added, "to"]);
  }
  function remove(way: Path): void {
    setOpen(undefined);
    removeItem(way.slice(0, -1), Number(way.at(-1)));
    focusOn(exits, "add");
  }
  const leadingHere = (facts?.exits ?? []).flatMap(({ to, side, kind, typedAt: way }) => {
    const room = to === null ? undefined : facts?.rooms[to];
    if (!room || !way.length || isWithin(way, path)) return [];
    const [door, from] = [kindInWords(kind), `from ${roomLabel(room)}`];
    const words: [string, string] = side
      ? [capital(side), `${door} ${from}`]
      : [capital(door), from];
    return [{ way, words }];
  });

  return (
    <div class="exits">
      <b>Exits</b>
      <ul aria-label="Exits">
        {own.map((way) => (
          <Chip
            key={pathKey(way)}
            way={way}
            words={wordsFor(way, facts)}
            isOpen={way === edited}
            onClick={() => setOpen(way === edited ? undefined : way)}
            onRemove={() => remove(way)}
          />
        ))}
        {leadingHere.map(({ way, words }) => (
          <Chip
            key={pathKey(way)}
            way={way}
            words={words}
            onClick={() => {
              selection.value = way;
            }}
            onRemove={() => remove(way)}
          />
        ))}
      </ul>
      <AddButton list={exits} onAdd={add}>
        Add an exit
      </AddButton>
      {edited && <ExitEditor way={edited} facts={facts} onOpen={setOpen} />}
      <ProblemsAt path={doors} />
      <ProblemsAt path={exits} />
    </div>
  );
}
