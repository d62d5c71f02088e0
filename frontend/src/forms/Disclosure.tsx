import { ChevronDown, ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isWithin, type Path } from "../state/paths";
import { selection } from "../state/selection";
import { wanted } from "./focus";
import { problemsWithin } from "./problems";

/** It opens when a problem, the selection or the cursor comes within, and stays open after. */
export function useOpen(holds: Path[], atFirst = false): [boolean, (open: boolean) => void] {
  const sought = [selection.value, wanted.value?.path ?? []];
  const isNeeded = holds.some(
    (path) => problemsWithin(path).length > 0 || sought.some((one) => isWithin(one, path)),
  );
  const [isOpen, setOpen] = useState(atFirst || isNeeded);
  useLayoutEffect(() => {
    if (isNeeded) setOpen(true);
  }, [isNeeded]);
  return [isOpen, setOpen];
}

interface Props {
  /** The values that are hidden while it is closed. */
  holds: Path[];
  /** Shown beside it while it is closed. */
  aside?: string;
  children: ComponentChildren;
}

export function MoreOptions({ holds, aside, children }: Props) {
  const [isOpen, setOpen] = useOpen(holds);
  const Sign = isOpen ? ChevronDown : ChevronRight;
  return (
    <div class="more wide">
      <div class="more-head">
        <button type="button" class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Sign size={16} /> More options
        </button>
        {!isOpen && <span class="quiet">{aside}</span>}
      </div>
      {isOpen && <div class="fields">{children}</div>}
    </div>
  );
}
