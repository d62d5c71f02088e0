/** Problems at their lines: underlined, and written out below, so that none needs a mouse. */

import { setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Problem } from "../state/reading";

class Note extends WidgetType {
  constructor(readonly problem: Problem) {
    super();
  }

  eq(other: Note): boolean {
    return other.problem.message === this.problem.message;
  }

  toDOM(): HTMLElement {
    const note = document.createElement("div");
    note.className = `problem ${this.problem.severity}`;
    note.textContent = this.problem.message;
    return note;
  }
}

const setNotes = StateEffect.define<DecorationSet>();

export const problemNotes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (notes, { effects, changes }) =>
    effects.find((effect) => effect.is(setNotes))?.value ?? notes.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

function placed(problem: Problem, doc: Text) {
  const line = doc.line(Math.min(problem.line ?? 1, doc.lines));
  return { problem, from: Math.min(line.from + (problem.column ?? 1) - 1, line.to), to: line.to };
}

export function showProblems(view: EditorView, problems: readonly Problem[]): void {
  const own = problems.filter((one) => one.here).map((one) => placed(one, view.state.doc));
  const underlines = own.map(({ problem: { severity, message }, from, to }) => {
    return { from, to, severity, message };
  });
  const notes = own.map(({ problem, to }) =>
    Decoration.widget({ widget: new Note(problem), block: true, side: 1 }).range(to),
  );
  view.dispatch(setDiagnostics(view.state, underlines), {
    effects: setNotes.of(Decoration.set(notes, true)),
  });
}
