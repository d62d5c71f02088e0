import { Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { settled } from "../state/edits";
import { tellOf } from "../state/notices";
import { audience } from "../state/selection";
import { PrintDialog } from "./PrintDialog";

export function PrintButton() {
  const [isOpen, setOpen] = useState(false);
  const open = () => settled().then(() => setOpen(true), tellOf);
  return (
    <>
      <button type="button" class="print" aria-haspopup="dialog" onClick={open}>
        <Printer size={18} /> Print and export
      </button>
      {isOpen && <PrintDialog key={audience.value} onClose={() => setOpen(false)} />}
    </>
  );
}
