/** The chosen piece: what its roll means, and the keys that its row has no room for. */
import { useId, useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { formAt } from "../forms/description";
import { Control } from "../forms/Field";
import { focusOn } from "../forms/focus";
import { GroupForm } from "../forms/GroupForm";
import { nameAt, removeItem } from "../forms/lists";
import { asText, isYes, useField } from "../forms/useField";
import type { Piece } from "../maps/facts";
import { iconAddress } from "../server/api";
import type { Path } from "../state/paths";
import { typedAt } from "../state/typed";
import type { PieceProps } from "./PieceRow";

const SHOWN_ELSEWHERE = ["icon", "count", "name", "roll", "kind", "size", "hidden", "reroll"];

function Explanation({ path, piece }: { path: Path; piece: Piece | undefined }) {
  const roll = asText(typedAt([...path, "roll"]));
  const dice = roll.replace(/^dd[\s+]*/i, "").toLowerCase();
  const isSeveral = (piece?.copies.length ?? 1) > 1;
  const it = isSeveral ? "each" : "it";
  const drag = `Drag ${isSeveral ? "one" : "it"} on the map to pin it there instead.`;
  if (typedAt([...path, "at"]) !== undefined) {
    return (
      <p>
        <b>Pinned</b>, so no roll moves it. Drag it elsewhere, or press its pin to let the dice
        place it.
      </p>
    );
  }
  if (piece?.anywhere || !roll)
    return (
      <p>
        The dice put {it} on any free spot. {drag}
      </p>
    );
  const where = dice ? `${dice.replace(/^d/, "1d")} inches from the centre` : "against the wall";
  return (
    <p>
      <b>{roll.toUpperCase()}</b> puts {it} {where}, in a random direction. {drag}
    </p>
  );
}

export function PieceCard({ room, line, piece }: PieceProps) {
  const list = [...room, "scatter"];
  const path = [...list, line];
  const [id, name] = [useId(), nameAt(path) || `Piece ${line + 1}`];
  /** While its options are open: the key left out, as a piece cannot have a pin and a strip. */
  const [unused, setUnused] = useState<string>();
  const isPinned = typedAt([...path, "at"]) !== undefined;
  const hidden = useField([...path, "hidden"]);
  const size = asText(typedAt([...path, "size"])) || "1";
  const unit = size.includes("x") ? "inches" : `inch${size === "1" ? "" : "es"} wide`;
  function remove(): void {
    removeItem(list, line);
    focusOn(list, "add");
  }
  return (
    <section class="piece-card" aria-label="The chosen piece">
      <h3>
        {piece?.icon && <img src={iconAddress(piece.icon)} alt="" />}
        {name}
      </h3>
      <Explanation path={path} piece={piece} />
      <label for={`${id}-kind`}>Kind</label>
      <Control path={[...path, "kind"]} id={`${id}-kind`} words={{ default: piece?.kind ?? "" }} />
      <label for={`${id}-size`}>Size</label>
      <div class="remarked">
        <Control path={[...path, "size"]} id={`${id}-size`} words={{ kind: "line" }} />
        <span>{/^[\d.x ]+$/.test(size) && unit}</span>
      </div>
      <label class="piece-hidden">
        <input
          type="checkbox"
          class="tick"
          checked={hidden.value === undefined ? Boolean(piece?.hidden) : isYes(hidden.value)}
          onChange={(event) => hidden.set(event.currentTarget.checked ? "yes" : "no")}
        />
        Hide from players
      </label>
      <footer>
        <button
          type="button"
          class="link"
          aria-haspopup="dialog"
          onClick={() => setUnused(isPinned ? "within" : "at")}
        >
          More options
        </button>
        <button type="button" class="link" onClick={remove}>
          Remove
        </button>
      </footer>
      {unused && (
        <Dialog title={name} class="piece-options" onClose={() => setUnused(undefined)}>
          <GroupForm
            path={path}
            except={[...SHOWN_ELSEWHERE, unused]}
            common={formAt(path)?.fields.map(({ key }) => key)}
          />
        </Dialog>
      )}
    </section>
  );
}
