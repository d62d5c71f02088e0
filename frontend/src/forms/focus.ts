/** Putting the cursor in a field that may not be on screen yet. */
import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSame, type Path } from "../state/paths";

export const wanted = signal<{ path: Path; part: string } | null>(null);

/** `part` tells apart controls of one path, such as an item's field and its grip. */
export function focusOn(path: Path, part = "field"): void {
  wanted.value = { path, part };
}

export function useFocus<Control extends HTMLElement>(
  path: Path,
  part = "field",
): RefObject<Control | null> {
  const control = useRef<Control>(null);
  const isWanted = wanted.value?.part === part && isSame(wanted.value.path, path);
  useLayoutEffect(() => {
    const element = control.current;
    if (!isWanted || !element) return;
    element.focus();
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
      element.select();
    }
    wanted.value = null;
  });
  return control;
}
