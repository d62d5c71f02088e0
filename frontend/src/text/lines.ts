/** Opening the Text view at a line, for a problem that no form can show. */
import { signal } from "@preact/signals";
import { view } from "../state/selection";

/** Null once the cursor is there. */
export const wantedLine = signal<number | null>(null);

export function showLine(number: number): void {
  wantedLine.value = number;
  view.value = "text";
}
