/** The keys that work wherever the focus is. */

import { redoText, undoText } from "../state/history";
import { audience } from "../state/selection";

const COLUMNS = ["outline", "editing", "pages"];

export function goToColumn(id: string): void {
  const column = document.getElementById(id);
  const within = column?.querySelector(".text-host")?.shadowRoot ?? column;
  const inner = within?.querySelector<HTMLElement>('[role="treeitem"][tabindex="0"], .cm-content');
  (inner ?? column)?.focus();
}

function nextColumn(by: number): void {
  const at = COLUMNS.findIndex((id) => document.activeElement?.closest(`#${id}`));
  goToColumn(COLUMNS.at((at < 0 && by < 0 ? by : at + by) % COLUMNS.length) ?? "");
}

function actionOf(event: KeyboardEvent) {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const [target] = event.composedPath();
  if (key === "F6") return () => nextColumn(shiftKey ? -1 : 1);
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const letter = key.toLowerCase();
  if (letter === "k") return () => document.querySelector<HTMLInputElement>("#search")?.select();
  // These boxes hold nothing of the dungeon, and keep the browser's own history.
  if ((target as Element).matches('[type="search"], .cm-panel input')) return undefined;
  if (letter === "z") return shiftKey ? redoText : undoText;
  return letter === "y" && ctrlKey ? redoText : undefined;
}

export function listenForKeys(): () => void {
  function onKey(event: KeyboardEvent): void {
    const isInDialog = document.querySelector("dialog:modal");
    if (event.defaultPrevented || isInDialog || audience.peek() === "players") return;
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
