/** CodeMirror, showing the state that the forms share. */
import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, historyKeymap } from "@codemirror/commands";
import { markdown } from "@codemirror/lang-markdown";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { lintGutter } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { type Extension, StateEffect } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import type { ReadonlySignal } from "@preact/signals";
import { type Opened, opened } from "../state/opened";
import { reading } from "../state/reading";
import { selection } from "../state/selection";
import { dispatch, editor, latestChange } from "../state/text";
import { complete, iconBeside } from "./completion";
import { moveCursorTo, moveCursorToLine, selectAtCursor } from "./following";
import { wrapping } from "./hanging";
import { wantedLine } from "./lines";
import { look } from "./look";
import { problemNotes, showProblems } from "./problems";

const completion = autocompletion({
  override: [complete],
  icons: false,
  addToOptions: [{ render: iconBeside, position: 20 }],
});

function language(kind: Opened["kind"] | undefined): Extension {
  if (kind === "markdown") return yamlFrontmatter({ content: markdown() });
  // JSON is YAML too.
  return kind === "toml" ? [] : yaml();
}

/** Tab is left unbound, so that it leads out of the text. */
function extensions(): Extension {
  return [
    language(opened.peek()?.kind),
    look,
    lintGutter(),
    lineNumbers(),
    highlightActiveLine(),
    problemNotes,
    search({ top: true }),
    opened.peek()?.kind === "toml" ? [] : completion,
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    wrapping,
    EditorView.contentAttributes.of({ "aria-label": "Dungeon text", tabindex: "0" }),
    EditorView.updateListener.of(({ view, transactions }) => {
      if (transactions.some((one) => one.isUserEvent("select"))) selectAtCursor(view);
    }),
  ];
}

/** The forms, Undo and the file on disk all change the state without the view. */
function catchUp(view: EditorView): void {
  const state = editor.peek();
  if (!state.field(problemNotes, false)) {
    dispatch(state.update({ effects: StateEffect.appendConfig.of(extensions()) }));
  }
  if (view.state === editor.peek()) return;
  const change = latestChange();
  if (change?.startState === view.state && change.state === editor.peek()) view.update([change]);
  else view.setState(editor.peek());
}

/** The page allows no style elements. In a shadow root, CodeMirror does without them. */
export function openEditor(host: HTMLElement): { view: EditorView; close: () => void } {
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({
    root,
    parent: root,
    dispatch: (change) => {
      dispatch(change);
      catchUp(view);
    },
  });
  // Each catches up first: a change made from an old state would undo the newer ones.
  const whenever = (watched: ReadonlySignal<unknown>, act?: () => void) =>
    watched.subscribe(() => {
      catchUp(view);
      act?.();
    });
  const follow = () => root.activeElement || moveCursorTo(view, selection.peek());
  const stops = [
    whenever(editor),
    whenever(selection, follow),
    whenever(reading, () => {
      showProblems(view, reading.peek()?.problems ?? []);
      if (view.hasFocus) selectAtCursor(view);
      else follow();
    }),
    whenever(wantedLine, () => {
      const line = wantedLine.peek();
      if (line === null) return;
      wantedLine.value = null;
      moveCursorToLine(view, line);
      view.focus();
    }),
  ];
  const close = () => {
    for (const stop of stops) stop();
    view.destroy();
  };
  return { view, close };
}
