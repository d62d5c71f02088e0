import { useState } from "preact/hooks";
import type { PastedTable } from "../../bringing/forFields";
import { Dialog } from "../../controls/Dialog";
import type { Path } from "../../state/paths";
import { addRows, doubtfulPaste, pasteRows, withoutHeadings } from "./pasting";

export function PasteDialog({ path, onClose }: { path: Path; onClose: () => void }) {
  const [text, setText] = useState("");
  const [state, setState] = useState<"ready" | "adding" | "refused">("ready");
  async function add(): Promise<void> {
    setState("adding");
    if (await pasteRows(path, text)) onClose();
    else setState("refused");
  }
  return (
    <Dialog title="Paste rows" class="paste-rows" onClose={onClose}>
      <label>
        A list with a row on each line, or cells copied from a spreadsheet
        <textarea
          class="box"
          rows={10}
          autofocus
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {state === "refused" && <p role="alert">That could not be read as one table.</p>}
      <button
        type="button"
        class="chief"
        disabled={!text.trim() || state === "adding"}
        onClick={add}
      >
        Add the rows
      </button>
    </Dialog>
  );
}

export function HeadingsQuestion() {
  const paste = doubtfulPaste.value;
  if (!paste) return null;
  const close = () => (doubtfulPaste.value = null);
  const add = (pasted: PastedTable) => {
    addRows({ ...paste, pasted });
    close();
  };
  return (
    <Dialog title="Is the first line headings?" class="paste-rows" onClose={close}>
      <p class="form-note">{paste.pasted.columns.join(" · ")}</p>
      <div class="form-links">
        <button type="button" onClick={() => add(paste.pasted)}>
          Yes, headings
        </button>
        <button type="button" onClick={() => add(withoutHeadings(paste.pasted))}>
          No, a row
        </button>
      </div>
    </Dialog>
  );
}
