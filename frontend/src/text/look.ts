/** How the text looks. It stands in a shadow root, which only the variables of base.css reach. */
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const TYPEWRITER = 'ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';
const SANS = '16px / 1.3 "Alegreya Sans", sans-serif';
const BOX = {
  border: "1px solid var(--edge)",
  borderRadius: "var(--radius)",
  background: "var(--field)",
};

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--small)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: TYPEWRITER, lineHeight: "1.6" },
  ".cm-content": { padding: "14px 18px 14px 0" },
  ".cm-gutters": { border: "0", background: "var(--paper)", color: "var(--quiet)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "rgb(29 92 99 / 7%)" },
  ".cm-panels": { background: "var(--side)", color: "inherit", font: SANS },
  ".cm-panel.cm-search": { padding: "8px 32px 8px 16px" },
  ".cm-panel.cm-search label": { fontSize: "var(--small)" },
  ".cm-panel.cm-search [name=close]": { top: "8px", right: "12px", fontSize: "22px" },
  ".cm-textfield, .cm-button": { ...BOX, padding: "4px 10px", font: SANS },
  ".cm-tooltip": { ...BOX, font: SANS },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { font: SANS },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 10px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--selection)" },
  ".cm-tooltip.cm-completionInfo": { maxWidth: "260px", padding: "6px 10px" },
  ".cm-diagnostic-error": { borderLeftColor: "var(--problem)" },
  ".icon": { width: "20px", marginRight: "8px", background: "white", verticalAlign: "middle" },
  ".problem": {
    padding: "5px 12px",
    borderRadius: "var(--radius)",
    background: "var(--side)",
    font: SANS,
    whiteSpace: "normal",
  },
  ".problem.error": { background: "var(--problem-tint)", color: "var(--problem)" },
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--selection)", fontWeight: "bold" },
  { tag: tags.heading, color: "var(--selection)", fontWeight: "bold" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: [tags.string, tags.url, tags.link, tags.labelName], color: "#7a4a0b" },
  { tag: [tags.punctuation, tags.meta], color: "var(--quiet)" },
  { tag: tags.strong, fontWeight: "bold" },
  { tag: tags.emphasis, fontStyle: "italic" },
]);

export const look = [theme, syntaxHighlighting(colours)];
