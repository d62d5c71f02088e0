/** A room's pieces: their table, the map that they stand on, and the chosen one's card. */
import "./pieces.css";
import { batch } from "@preact/signals";
import { Dice3 } from "lucide-preact";
import { focusOn } from "../forms/focus";
import { AddButton } from "../forms/ItemControls";
import { blankFor, itemsAt } from "../forms/lists";
import { Section } from "../forms/Section";
import { RoomMap } from "../maps/RoomMap";
import { edit } from "../state/edits";
import { isWithin } from "../state/paths";
import { selection } from "../state/selection";
import { PieceCard } from "./PieceCard";
import { PieceRow, reroll } from "./PieceRow";
import { type RoomProps, sizeIfNeeded } from "./RoomHead";

const COLUMNS = ["Icon", "Count", "Name", "Placing roll", "Square", "Pin", "Reroll"];

export function Pieces({ path, facts }: RoomProps) {
  const list = [...path, "scatter"];
  const lines = itemsAt(list).map((_, line) => line);
  const selected = lines.find((line) => isWithin(selection.value, [...list, line]));
  const chosen = selected ?? lines[0];

  function add(): void {
    const added = [...list, lines.length];
    batch(() => {
      edit(...sizeIfNeeded(path, facts), { op: "insert", path: added, values: [blankFor(list)] });
      selection.value = added;
      focusOn([...added, "name"]);
    });
  }
  const buttons = (
    <>
      {lines.length > 0 && (
        <button type="button" class="link" onClick={() => reroll(path)}>
          <Dice3 size={17} /> Reroll all
        </button>
      )}
      <AddButton list={list} onAdd={add}>
        Add a piece
      </AddButton>
    </>
  );
  const help = "Furniture, creatures and traps, which the dice scatter over the room’s map.";
  return (
    <Section path={list} title="Pieces" buttons={buttons} help={lines.length ? "" : help}>
      {lines.length > 0 && (
        <div class="piece-row piece-columns" aria-hidden="true">
          {COLUMNS.map((name) => (
            <span key={name}>{name}</span>
          ))}
        </div>
      )}
      <ul class="items pieces">
        {lines.map((line) => (
          <PieceRow
            key={line}
            room={path}
            line={line}
            piece={facts?.pieces[line]}
            isChosen={line === chosen}
          />
        ))}
      </ul>
      <div class="room-floor">
        {facts?.floor && (
          <RoomMap path={path} floor={facts.floor} pieces={facts.pieces} chosen={chosen} />
        )}
        {chosen !== undefined && (
          <PieceCard key={chosen} room={path} line={chosen} piece={facts?.pieces[chosen]} />
        )}
      </div>
    </Section>
  );
}
