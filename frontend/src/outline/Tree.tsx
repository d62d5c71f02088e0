import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { wanted } from "../forms/focus";
import { RowMenu } from "./RowMenu";
import { chosenKey, fold, type Row, rows, severities } from "./rows";
import { TreeRow } from "./TreeRow";

/** The row that a key leads to from this one, after any folding that it does. */
function led(key: string, all: Row[], at: number): Row | undefined {
  const row = all[at] as Row;
  const canUnfold = !row.isOpen && row.entry.children.length > 0;
  if ((key === "ArrowRight" && canUnfold) || (key === "ArrowLeft" && row.isOpen)) {
    fold(row.key, !row.isOpen);
    return row;
  }
  if (key === "ArrowRight") return row.isOpen ? all[at + 1] : row;
  if (key === "ArrowLeft")
    return (
      all
        .slice(0, at)
        .reverse()
        .find(({ depth }) => depth < row.depth) ?? row
    );
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: all.length - 1 }[key];
  if (to !== undefined) return all[to] ?? row;
  const onward = [...all.slice(at + 1), ...all.slice(0, at)];
  const starts = ({ entry }: Row) => entry.label.toLowerCase().startsWith(key.toLowerCase());
  return key.length === 1 ? onward.find(starts) : undefined;
}

export function Tree() {
  const tree = useRef<HTMLDivElement>(null);
  const focused = useSignal<string>();
  const isFocusDue = useRef(false);
  const [all, chosen] = [rows.value, chosenKey.value];
  const tabStop = all.some(({ key }) => key === focused.value) ? focused.value : (chosen ?? "");
  const elementOf = (key?: string) =>
    tree.current?.querySelector<HTMLElement>(`[data-key="${key}"]`);
  const passFocus = () => {
    isFocusDue.current = true;
  };

  useEffect(() => {
    elementOf(chosen)?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  useLayoutEffect(() => {
    // A new entry's name takes the focus instead.
    const isNaming = wanted.peek() || document.activeElement?.matches("input, textarea");
    if (isFocusDue.current && !isNaming) elementOf(chosen)?.focus();
    isFocusDue.current = false;
  }, [all, chosen]);

  function moveByKey(event: KeyboardEvent) {
    const at = all.findIndex(({ key }) => key === focused.value);
    if (at < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const to = led(event.key, all, at);
    if (!to) return;
    event.preventDefault();
    elementOf(to.key)?.focus();
  }

  return (
    <>
      <div
        ref={tree}
        class="tree"
        role="tree"
        aria-label="The dungeon's parts"
        onKeyDown={moveByKey}
        onFocusIn={({ target }) => {
          focused.value = (target as Element).closest<HTMLElement>("[data-key]")?.dataset.key;
        }}
        onFocusOut={({ relatedTarget }) => {
          if (!tree.current?.contains(relatedTarget as Node | null)) focused.value = undefined;
        }}
      >
        {all.map((row) => (
          <TreeRow
            key={row.key}
            row={row}
            isChosen={row.key === chosen}
            isTabStop={row.key === tabStop}
            severity={severities.value.get(row.key)}
            onRearrange={passFocus}
          />
        ))}
      </div>
      <RowMenu onDone={passFocus} />
    </>
  );
}
