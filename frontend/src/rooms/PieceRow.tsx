/** One line of the pieces' table. */
import { ArrowRight, Dice3, EyeOff, Pin } from "lucide-preact";
import { LINE } from "../forms/description";
import { Control } from "../forms/Field";
import { IconButton } from "../forms/IconPicker";
import { Grip } from "../forms/ItemControls";
import { nameAt } from "../forms/lists";
import { ProblemsAt } from "../forms/ProblemNotes";
import { asText, change } from "../forms/useField";
import { failed, make } from "../maps/dragging";
import type { Piece } from "../maps/facts";
import { aimed, pinInPlace, unpin } from "../maps/pins";
import { edit } from "../state/edits";
import { mention } from "../state/notices";
import { isWithin, type Path } from "../state/paths";
import { selection } from "../state/selection";
import { typedAt } from "../state/typed";

export interface PieceProps {
  room: Path;
  line: number;
  /** Unknown until it has been read without an error. */
  piece: Piece | undefined;
}

/** Of a piece or of a whole room. */
export function reroll(path: Path): void {
  const key = [...path, "reroll"];
  edit(change(key, String((Number(asText(typedAt(key))) || 0) + 1)));
}

function Remark({ piece }: { piece: Piece }) {
  const [width, depth] = [piece.width, piece.depth].map((side) => Number(side.toFixed(1)));
  if (piece.hidden) {
    return (
      <>
        <EyeOff size={15} aria-label="Hidden from players" /> <small>hidden</small>
      </>
    );
  }
  if (!piece.round) return <small>{`${width} × ${depth} inches`}</small>;
  return width === 1 ? null : <small>{width} inches wide</small>;
}

function Squares({ line, piece }: Omit<PieceProps, "room">) {
  const aim = aimed.value;
  const squares = piece?.copies.map((copy) => copy.square).join(", ");
  return (
    <span class="piece-squares" title={squares}>
      {aim?.line === line && aim.to ? (
        <>
          <span class="quiet">{aim.from}</span> <ArrowRight size={14} /> <b>{aim.to}</b>
        </>
      ) : (
        squares
      )}
    </span>
  );
}

export function PieceRow({ room, line, piece, isChosen }: PieceProps & { isChosen: boolean }) {
  const list = [...room, "scatter"];
  const path = [...list, line];
  const name = nameAt(path) || `piece ${line + 1}`;
  const isPinned = typedAt([...path, "at"]) !== undefined;
  function choose(): void {
    if (!isWithin(selection.value, path)) selection.value = path;
  }
  async function pin(): Promise<void> {
    const drop = await pinInPlace(room, line).catch(failed);
    await make(drop);
    if (drop.note) mention(drop.note);
  }
  const cell = (key: string, label: string) => (
    <Control path={[...path, key]} words={{ label: `${label} of piece ${line + 1}` }} />
  );
  return (
    <li class={`item ${isChosen ? "chosen" : ""}`} onFocusIn={choose} onPointerDown={choose}>
      <div class="piece-row">
        <Grip list={list} index={line} name={name} />
        <IconButton
          path={[...path, "icon"]}
          spec={{ ...LINE, label: `Icon of ${name}` }}
          guess={piece?.icon}
        />
        <div class="piece-count">{cell("count", "Count")}</div>
        <div class="remarked">
          {cell("name", "Name")}
          <span>{piece && <Remark piece={piece} />}</span>
        </div>
        {isPinned ? <span class="piece-pinned">Pinned</span> : cell("roll", "Placing roll")}
        <Squares line={line} piece={piece} />
        <button
          type="button"
          class={`plain piece-tool ${aimed.value?.line === line ? "aimed" : ""}`}
          aria-label={`Pin ${name}`}
          aria-pressed={isPinned}
          title={isPinned ? "Let the dice place it" : "Pin it where it stands"}
          onClick={() => (isPinned ? unpin(path) : pin())}
        >
          <Pin size={18} />
        </button>
        <button
          type="button"
          class="plain piece-tool"
          aria-label={`Reroll ${name}`}
          title="Roll it again"
          disabled={isPinned}
          onClick={() => reroll(path)}
        >
          <Dice3 size={18} />
        </button>
      </div>
      {["count", "name", "roll"].map((key) => (
        <ProblemsAt key={key} path={[...path, key]} />
      ))}
      <ProblemsAt path={path} />
    </li>
  );
}
