import { useMemo } from "preact/hooks";
import { edit } from "../../state/edits";
import { type Path, valueAt } from "../../state/paths";
import { formNamed } from "../description";
import { Control } from "../Field";
import { focusOn, useFocus } from "../focus";
import { Grip, RemoveButton } from "../ItemControls";
import { chosenClass } from "../lists";
import { ProblemNotes } from "../ProblemNotes";
import { pathKey, useProblems } from "../problems";
import { GrowingBox } from "../TextBox";
import { clearing, useField } from "../useField";
import { pasteRows } from "./pasting";
import {
  addingRow,
  type Grid,
  gridAt,
  movingRow,
  removingRow,
  settingCell,
  typingRoll,
} from "./rows";

/** A cell or a heading: one of a list that may stop short of it. */
export function Cell({ list, index, label }: { list: Path; index: number; label: string }) {
  const path = [...list, index];
  const field = useField(path);
  return (
    <GrowingBox
      ref={useFocus<HTMLTextAreaElement>(path)}
      aria-label={label}
      value={field.text}
      onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.preventDefault()}
      onInput={({ currentTarget: { value } }) =>
        field.typeWith(value, settingCell(list, index, value))
      }
      {...field.attributes}
    />
  );
}

interface Props {
  grid: Grid;
  /** Each row's roll, whether it was typed or not. */
  shown: string[];
  index: number;
}

function Roll({ grid, shown, index }: Props) {
  const field = useField([...grid.list, index, "roll"]);
  return (
    <div class="cell is-roll">
      <input
        type="text"
        class="box"
        aria-label={`Roll of row ${index + 1}`}
        value={grid.rolls.some(Boolean) ? field.text : shown[index]}
        onInput={({ currentTarget: { value } }) =>
          field.typeWith(value, ...typingRoll(grid, shown, index, value))
        }
        {...field.attributes}
      />
    </div>
  );
}

const HEAD_KEYS = ["icon", "name"];

function Creature({ path, number }: { path: Path; number: number }) {
  const fields = formNamed("creature")?.fields ?? [];
  const control = (key: string, label: string) => (
    <Control
      path={[...path, key]}
      words={{ label: `${label} of row ${number}`, width: "wide", example: "" }}
    />
  );
  return (
    <div class="cell encounter-cell">
      <div class="item-row">
        {control("icon", "Icon")}
        <b class="cell">{control("name", "Name")}</b>
      </div>
      {fields
        .filter(({ key }) => !HEAD_KEYS.includes(key))
        .map(({ key, label }) => (
          <div key={key} class="clue">
            <span aria-hidden="true">{label}</span>
            {control(key, label)}
          </div>
        ))}
    </div>
  );
}

const firstField = (grid: Grid, index: number) =>
  grid.ofCreatures ? [...grid.list, index, "name"] : [...grid.list, index, "cells", 0];

/** Answers with its path. */
export function addRow(grid: Grid): Path {
  const { index, edits } = addingRow(grid);
  edit(...edits);
  focusOn(firstField(grid, index));
  return [...grid.list, index];
}

function Row(props: Props) {
  const { grid, index } = props;
  const path = [...grid.list, index];
  const name = `row ${index + 1}`;
  const problems = useProblems(path);
  const hasCells = valueAt(grid.rows[index], ["cells"]) !== undefined;
  const isCreature =
    !hasCells && (grid.ofCreatures || valueAt(grid.rows[index], ["name"]) !== undefined);
  const isInBox = (event: Event) => (event.target as Element).matches("[data-path]:not(button)");

  function onEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || !isInBox(event)) return;
    if (index + 1 < grid.rows.length) focusOn(firstField(grid, index + 1));
    else addRow(gridAt(grid.path));
  }
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!isInBox(event) || !/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    pasteRows(grid.path, text, index);
  }
  // A table cannot be left with no rows: where it is no entry of a list, it goes with its last.
  const isOnly = grid.rows.length === 1;
  const remove = () => edit(...(isOnly ? [clearing(grid.path)] : removingRow(grid, index)));

  return (
    <li
      class={`item ${chosenClass(path)}`}
      data-path={pathKey(path)}
      onKeyDown={onEnter}
      onPaste={onPaste}
    >
      <div class="item-row">
        <Grip
          list={grid.list}
          index={index}
          name={name}
          onMove={(from, to) => edit(...movingRow(grid.list, grid.rolls, from, to))}
        />
        {grid.showsRolls && <Roll {...props} />}
        {isCreature ? (
          <Creature path={path} number={index + 1} />
        ) : (
          Array.from({ length: grid.width }, (_, column) => (
            <div key={column} class="cell">
              <Cell
                list={[...path, "cells"]}
                index={column}
                label={`${grid.columns[grid.firstColumn + column] || "Text"} of ${name}`}
              />
            </div>
          ))
        )}
        {!(isOnly && typeof grid.path.at(-1) === "number") && (
          <RemoveButton list={grid.list} index={index} name={name} onRemove={remove} />
        )}
      </div>
      <ProblemNotes problems={problems} />
    </li>
  );
}

/** Typing in one row of a hundred leaves the others as they are drawn. */
export function TableRow(props: Props & { outline: string }) {
  return useMemo(() => <Row {...props} />, [props.outline, props.grid.rows[props.index]]);
}
