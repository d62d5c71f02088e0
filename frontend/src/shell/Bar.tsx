import { Redo2, Undo2 } from "lucide-preact";
import { BringButton } from "../bringing/Bringing";
import { Wordmark } from "../bringing/Wordmark";
import { Segments } from "../controls/Segments";
import { FileStatus } from "../keeping/FileStatus";
import { PrintButton } from "../printing/PrintButton";
import { canRedo, canUndo, redoText, undoText } from "../state/history";
import { audience, view } from "../state/selection";

const VIEWS = [
  ["forms", "Forms"],
  ["text", "Text"],
] as const;
const AUDIENCES = [
  ["gm", "GM"],
  ["players", "Players"],
] as const;

function Editing() {
  return (
    <>
      <FileStatus />
      <button type="button" class="plain" disabled={!canUndo.value} onClick={undoText}>
        <Undo2 size={18} /> Undo
      </button>
      <button type="button" class="plain" disabled={!canRedo.value} onClick={redoText}>
        <Redo2 size={18} /> Redo
      </button>
      <Segments
        label="View"
        value={view.value}
        choices={VIEWS}
        onChoose={(chosen) => (view.value = chosen)}
      />
    </>
  );
}

export function Bar() {
  return (
    <header class="bar">
      <div>
        <Wordmark />
        {audience.value === "gm" && <BringButton />}
      </div>
      <div>{audience.value === "gm" && <Editing />}</div>
      <div>
        <Segments
          label="Pages for"
          value={audience.value}
          choices={AUDIENCES}
          onChoose={(chosen) => (audience.value = chosen)}
        />
        <PrintButton />
      </div>
    </header>
  );
}
