import "./text.css";
import { openSearchPanel } from "@codemirror/search";
import type { EditorView } from "@codemirror/view";
import { Search } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { opened } from "../state/opened";
import { view } from "../state/selection";
import { openEditor } from "./editing";
import { ForeignView } from "./ForeignView";

const ADVICE = {
  yaml: "Ctrl+Space suggests what can be typed here.",
  json: "Ctrl+Space suggests what can be typed here.",
  toml: "A TOML dungeon is edited as text.",
  markdown: "A line like “## 1. Gatehouse” starts a room.",
  foreign: "",
};

function Editor() {
  const host = useRef<HTMLDivElement>(null);
  const shown = useRef<EditorView | null>(null);
  useLayoutEffect(() => {
    const editing = openEditor(host.current as HTMLElement);
    shown.current = editing.view;
    return editing.close;
  }, []);
  return (
    <div class="text-view">
      <div class="text-tools">
        <p>{ADVICE[opened.value?.kind ?? "yaml"]}</p>
        <button
          type="button"
          class="link"
          onClick={() => shown.current && openSearchPanel(shown.current)}
        >
          <Search size={16} /> Find and replace
        </button>
      </div>
      <div class="text-host" ref={host} />
    </div>
  );
}

export function TextView() {
  return opened.value?.kind === "foreign" ? <ForeignView /> : <Editor />;
}

export function openInTextIfNoForms(): void {
  const kind = opened.peek()?.kind;
  if (kind && kind !== "yaml" && kind !== "json") view.value = "text";
}
