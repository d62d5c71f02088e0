/** The cursor and the selection follow each other. */
import { EditorView } from "@codemirror/view";
import { isSame, isWithin, type Path } from "../state/paths";
import { reading } from "../state/reading";
import { selection } from "../state/selection";

/** The outermost part that starts on the cursor's line, or else on the nearest line above. */
function pathAtCursor({ state }: EditorView): Path {
  const cursor = state.doc.lineAt(state.selection.main.head).number;
  let nearest: [Path, number] = [[], 0];
  for (const [path, line] of reading.peek()?.lines ?? []) {
    const isFirstOfList = line === nearest[1] && typeof path.at(-1) === "number";
    if (line <= cursor && (line > nearest[1] || isFirstOfList)) nearest = [path, line];
  }
  return nearest[0];
}

export function selectAtCursor(view: EditorView): void {
  if (!reading.peek()?.typed) return;
  const path = pathAtCursor(view);
  if (!isSame(path, selection.peek())) selection.value = path;
}

/** A part that is not in the text yet is shown by the part that would hold it. */
export function moveCursorTo(view: EditorView, path: Path): void {
  if (!reading.peek()?.typed || isSame(pathAtCursor(view), path)) return;
  const holders = (reading.peek()?.lines ?? []).filter(([outer]) => isWithin(path, outer));
  const [, number = 1] = holders.sort(([one], [other]) => other.length - one.length)[0] ?? [];
  moveCursorToLine(view, number);
}

export function moveCursorToLine(view: EditorView, number: number): void {
  const { from } = view.state.doc.line(Math.min(number, view.state.doc.lines));
  view.dispatch({
    selection: { anchor: from },
    effects: EditorView.scrollIntoView(from, { y: "start", yMargin: 60 }),
  });
}
