import "./bringing.css";
import { Import } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { tellOf } from "../state/notices";
import { arriving, chooseAndReceive, droppedFiles, receive } from "./arriving";
import { BringDialog } from "./BringDialog";
import { tellCarriedNotes } from "./going";

export function BringButton() {
  return (
    <button
      type="button"
      class="plain bring-button"
      title="A picture, a table, a map or an adventure"
      onClick={chooseAndReceive}
    >
      <Import size={18} /> <span>Bring in…</span>
    </button>
  );
}

/** Files are caught on their way down, before the Text view or a field can take them for text. */
function watchDrags(setOver: (isOver: boolean) => void): () => void {
  const watching = new AbortController();
  const on = (type: "dragover" | "dragleave" | "drop", act: (event: DragEvent) => void) => {
    const caught = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      act(event);
    };
    addEventListener(type, caught, { capture: true, signal: watching.signal });
  };
  on("dragover", () => setOver(true));
  on("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
  on("drop", ({ dataTransfer }) => {
    setOver(false);
    droppedFiles(dataTransfer as DataTransfer).then(receive, tellOf);
  });
  return () => watching.abort();
}

/** Takes files that are dropped anywhere, and asks about each. */
export function Bringing({ canAdd }: { canAdd: boolean }) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    tellCarriedNotes();
    return watchDrags(setOver);
  }, []);
  const [files] = arriving.value;
  const close = () => (arriving.value = arriving.value.filter((one) => one !== files));
  return (
    <>
      {isOver && (
        <div class="drop-veil">
          <h2>Drop to bring it in</h2>
          <p>A picture, a table, a map or an adventure</p>
        </div>
      )}
      {files && <BringDialog key={files} files={files} canAdd={canAdd} onClose={close} />}
    </>
  );
}
