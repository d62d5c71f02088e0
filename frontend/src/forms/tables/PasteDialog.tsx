import { useState } from "preact/hooks";
import { Dialog } from "../../controls/Dialog";
import type { Path } from "../../state/paths";
import { pasteRows } from "./pasting";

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
