/** A long line wraps below its own start, so that the indents still show what holds what. */
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";

const LINE_PADDING = "6px"; // CodeMirror's own

const indents = new MatchDecorator({
  regexp: /^ *(?:- | )/g,
  decorate: (add, from, to) => {
    const style = `padding-left: calc(${to - from}ch + ${LINE_PADDING}); text-indent: -${to - from}ch`;
    add(from, from, Decoration.line({ attributes: { style } }));
  },
});

const hanging = ViewPlugin.define(
  (view) => ({
    lines: indents.createDeco(view),
    update(change) {
      if (change.docChanged || change.viewportChanged) this.lines = indents.createDeco(change.view);
    },
  }),
  { decorations: ({ lines }) => lines },
);

export const wrapping = [EditorView.lineWrapping, hanging];
