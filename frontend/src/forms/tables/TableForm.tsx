import "./tables.css";
import { ClipboardPaste, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { post } from "../../server/api";
import { edit } from "../../state/edits";
import type { Path } from "../../state/paths";
import { typedAt } from "../../state/typed";
import type { FieldSpec } from "../description";
import { Field } from "../Field";
import { FromFile } from "../FromFile";
import { focusOn } from "../focus";
import { GroupForm } from "../GroupForm";
import { AddButton } from "../ItemControls";
import { ProblemsAt } from "../ProblemNotes";
import { Section } from "../Section";
import { PasteDialog } from "./PasteDialog";
import { addingColumn, type Grid, gridAt, removingColumn } from "./rows";
import { addRow, Cell, TableRow } from "./TableRow";

interface Rolls {
  dice: string;
  totals: number[];
}

/** The die that printkit takes the table for, and the roll of each row. */
function useRolls({ dice, rolls }: Grid): { die: string; shown: string[] } {
  const [answer, setAnswer] = useState<Rolls>({ dice: "", totals: [] });
  useEffect(() => {
    let isLatest = true;
    // Without an answer the rows are counted from 1. The bar says if printkit is out of reach.
    post<Rolls>("rolls", { dice, rolls }).then(
      (found) => isLatest && setAnswer(found),
      () => {},
    );
    return () => {
      isLatest = false;
    };
  }, [dice, rolls.join("\n")]);
  const totals = dice && answer.totals.length ? answer.totals : rolls.map((_, index) => index + 1);
  const shown = rolls.some(Boolean) ? rolls : rolls.map((_, index) => String(totals[index] ?? ""));
  return { die: answer.dice, shown };
}

function Headings({ grid }: { grid: Grid }) {
  const list = [...grid.path, "columns"];
  if (grid.columns.length === 0 && grid.width === 1) return null;
  return (
    <div class="item-row headings">
      {grid.showsRolls && <span class="cell is-roll">Roll</span>}
      {Array.from({ length: grid.width }, (_, column) => (
        <div key={column} class="cell heading-cell">
          <Cell
            list={list}
            index={grid.firstColumn + column}
            label={`Heading of column ${column + 1}`}
          />
          <button
            type="button"
            class="plain cross"
            aria-label={`Remove column ${column + 1}`}
            title="Remove this column"
            onClick={() => edit(...removingColumn(grid, column))}
          >
            <X size={14} />
          </button>
        </div>
      ))}
    </div>
  );
}

function Rows({ grid, shown }: { grid: Grid; shown: string[] }) {
  // All that a row is drawn from, but for its own text.
  const outline = JSON.stringify({ ...grid, rows: shown });
  return (
    <div class={`table-grid wide ${grid.width > 3 ? "broad" : ""}`}>
      <ProblemsAt path={[...grid.path, "columns"]} />
      <ProblemsAt path={grid.list} />
      <Headings grid={grid} />
      <ul class="items">
        {grid.rows.map((_, index) => (
          <TableRow key={index} grid={grid} shown={shown} index={index} outline={outline} />
        ))}
      </ul>
    </div>
  );
}

function Buttons({ grid }: { grid: Grid }) {
  const [isPasting, setPasting] = useState(false);
  const columns = [...grid.path, "columns"];
  function addColumn(): void {
    edit(addingColumn(grid));
    focusOn([...columns, grid.firstColumn + grid.width]);
  }
  return (
    <>
      <button type="button" class="link" onClick={() => setPasting(true)}>
        <ClipboardPaste size={16} /> Paste rows
      </button>
      {!grid.ofCreatures && grid.rows.length > 0 && (
        <AddButton list={columns} onAdd={addColumn}>
          Add a column
        </AddButton>
      )}
      <AddButton list={grid.list} onAdd={() => addRow(grid)}>
        {grid.ofCreatures ? "Add an encounter" : "Add a row"}
      </AddButton>
      {isPasting && <PasteDialog path={grid.path} onClose={() => setPasting(false)} />}
    </>
  );
}

const IN_THE_GRID = ["rows", "columns"];
const isIncluded = (path: Path) => typedAt([...path, "from"]) !== undefined;

/** One of the dungeon's own tables. */
export function TableForm({ path }: { path: Path }) {
  const grid = gridAt(path);
  const { die, shown } = useRolls(grid);
  return (
    <>
      <div class="fields">
        <Field path={[...path, "title"]} class="heading" />
        <Field path={[...path, "dice"]} words={{ default: die }} />
      </div>
      {isIncluded(path) && <FromFile path={path} />}
      {(!isIncluded(path) || grid.rows.length > 0) && (
        <Section path={[...grid.list, ""]} title="Rows" buttons={<Buttons grid={grid} />}>
          <Rows grid={grid} shown={shown} />
        </Section>
      )}
      <GroupForm path={path} except={["title", "dice", ...IN_THE_GRID]} />
    </>
  );
}

/** A table that a key holds, such as the encounters. */
export function TableField({ path, spec }: { path: Path; spec: FieldSpec }) {
  const grid = gridAt(path);
  const { shown } = useRolls(grid);
  const buttons = !isIncluded(path) && <Buttons grid={grid} />;
  return (
    <Section path={path} title={spec.label} help={spec.help} buttons={buttons}>
      {isIncluded(path) && <FromFile path={path} />}
      <Rows grid={grid} shown={shown} />
      {(grid.rows.length > 0 || isIncluded(path) || path.length === 1) && (
        <GroupForm path={path} common={[]} except={IN_THE_GRID} />
      )}
    </Section>
  );
}
