import { signal } from "@preact/signals";
import { ChevronDown, ChevronRight, Ellipsis, Plus } from "lucide-preact";
import { iconAddress } from "../server/api";
import type { Problem } from "../state/reading";
import { selection } from "../state/selection";
import { addTo, canMove, canRemove, landing, move, remove, stepFrom } from "./arranging";
import { canArrange, type Entry } from "./entries";
import { offerChanges, offerProcedures } from "./RowMenu";
import { fold, type Row } from "./rows";

let dragged: Entry | undefined;
const dropMark = signal<{ key: string; isAfter: boolean } | null>(null);

export function ProblemBadge({ severity }: { severity?: Problem["severity"] }) {
  if (!severity) return null;
  const label = `has something to ${severity === "error" ? "fix" : "check"}`;
  const kind = severity === "error" ? "" : "mild";
  return <span class={`problem-badge ${kind}`} role="img" aria-label={label} title={label} />;
}

function dragging({ entry, key }: Row) {
  function target(event: DragEvent) {
    const { top, height } = (event.currentTarget as Element).getBoundingClientRect();
    const isLow = event.clientY > top + height / 2;
    const isAfter = entry.kind === dragged?.kind ? isLow : entry.kind !== "add";
    return { isAfter, to: dragged && landing(dragged, entry, isAfter) };
  }
  function onDragOver(event: DragEvent) {
    const { isAfter, to } = target(event);
    if (to) event.preventDefault();
    const mark = dropMark.peek();
    if (!to || mark?.key !== key || mark.isAfter !== isAfter) {
      dropMark.value = to ? { key, isAfter } : null;
    }
  }
  function onDragEnd() {
    dragged = undefined;
    dropMark.value = null;
  }
  return {
    draggable: canArrange.value && canMove(entry),
    onDragStart({ dataTransfer }: DragEvent) {
      dragged = entry;
      // Not as text, which a field would take in.
      dataTransfer?.setData("application/x-printkit-entry", key);
    },
    onDragEnter: onDragOver,
    onDragOver,
    onDrop(event: DragEvent) {
      const { to } = target(event);
      if (!dragged || !to) return;
      event.preventDefault();
      move(dragged, to);
      onDragEnd();
    },
    onDragEnd,
  };
}

interface Props {
  row: Row;
  isChosen: boolean;
  isTabStop: boolean;
  severity?: Problem["severity"];
  /** The row is about to move or go, and the focus should pass to what is chosen then. */
  onRearrange: () => void;
}

export function TreeRow({ row, isChosen, isTabStop, severity, onRearrange }: Props) {
  const { entry, key, isOpen } = row;
  const { label, kind } = entry;
  const canChange = canArrange.value && canRemove(entry);
  const canFold = entry.children.length > 0;
  const mark = dropMark.value?.key === key && (dropMark.value.isAfter ? "after" : "before");
  const tabIndex = isTabStop ? 0 : -1;

  function choose() {
    if (kind === "add") addTo(entry);
    else selection.value = [...entry.path];
    fold(key, true);
  }

  function byKey(event: KeyboardEvent) {
    const by = ({ ArrowUp: -1, ArrowDown: 1 } as const)[event.key];
    if (event.target !== event.currentTarget) return;
    if (event.key === "Enter" || event.key === " ") choose();
    else if (event.key === "Delete" && canChange) {
      onRearrange();
      selection.value = entry.path;
      remove(entry);
    } else if (by && event.altKey) {
      const to = canChange && canMove(entry) && stepFrom(entry, by);
      if (to) {
        onRearrange();
        move(entry, to);
      }
    } else return;
    event.preventDefault();
  }

  const alone = (act: (button: HTMLElement) => void) => (event: MouseEvent) => {
    event.stopPropagation();
    act(event.currentTarget as HTMLElement);
  };
  const add = key === "procedures" ? offerProcedures : () => addTo(entry);

  return (
    <div
      role="treeitem"
      class={`outline-row is-${kind}`}
      data-key={key}
      data-drop={mark || undefined}
      aria-label={entry.number ? `${entry.number} ${label}` : label}
      aria-describedby={entry.count || severity ? `about-${key}` : undefined}
      aria-level={row.depth}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-expanded={canFold ? isOpen : undefined}
      aria-selected={isChosen}
      aria-keyshortcuts={canChange ? "Alt+ArrowUp Alt+ArrowDown Delete" : undefined}
      tabIndex={tabIndex}
      onClick={choose}
      onKeyDown={byKey}
      {...dragging(row)}
    >
      {canFold && (
        <span class="twisty" aria-hidden="true" onClick={alone(() => fold(key, !isOpen))}>
          {isOpen ? <ChevronDown size={14} /> : <ChevronRight size={14} />}
        </span>
      )}
      {entry.icon && <img src={iconAddress(entry.icon)} alt="" draggable={false} />}
      {kind === "add" && <Plus size={16} />}
      {entry.number && <span class="room-number">{entry.number}</span>}
      <span class="row-label" title={label}>
        {label}
      </span>
      <span class="row-about" id={`about-${key}`}>
        <small>{entry.count}</small> <ProblemBadge severity={severity} />
      </span>
      {canArrange.value && entry.adds && (
        <button
          type="button"
          class="link"
          tabIndex={tabIndex}
          aria-label={`Add ${entry.adds}`}
          title={`Add ${entry.adds}`}
          onClick={alone(add)}
        >
          <Plus size={18} />
        </button>
      )}
      {canChange && (
        <button
          type="button"
          class="plain row-more"
          tabIndex={tabIndex}
          aria-label={`Arrange ${label}`}
          aria-haspopup="menu"
          title="Move or remove"
          onClick={alone((button) => offerChanges(entry, button))}
        >
          <Ellipsis size={16} />
        </button>
      )}
    </div>
  );
}
