import "./forms.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Opened, opened } from "../state/opened";
import type { Path } from "../state/paths";
import { problems, reading } from "../state/reading";
import { selection, view } from "../state/selection";
import { typed } from "../state/typed";
import { showLine } from "../text/lines";
import { description } from "./description";
import { ProblemNotes } from "./ProblemNotes";
import { screenOf } from "./places";
import { isHomeless, pathKey } from "./problems";
import { Screen } from "./Screen";
import { HeadingsQuestion } from "./tables/PasteDialog";

const WHY_NO_FORMS: Partial<Record<Opened["kind"], string>> = {
  markdown: "This dungeon is written in Markdown, so it is changed in the Text view.",
  toml: "This dungeon is written in TOML, so it is changed in the Text view.",
  foreign: "This was made by another program, so it can be printed here but not changed.",
};

function NoForms({ why }: { why: string }) {
  return (
    <div class="form">
      <p class="form-note">
        <span>{why}</span>
        {opened.value?.kind !== "foreign" && (
          <button type="button" onClick={() => (view.value = "text")}>
            Open the text
          </button>
        )}
      </p>
    </div>
  );
}

function Unreadable() {
  const errors = problems.value.filter(({ severity }) => severity === "error");
  const line = errors.find(({ here }) => here)?.line;
  return (
    <div class="form">
      <p class="form-note">
        <span>
          The forms cannot be shown until a slip in the text is mended
          {line ? `, on line ${line}.` : "."}
        </span>
        <button type="button" class="chief" onClick={() => showLine(line ?? 1)}>
          {line ? `Go to line ${line}` : "Open the text"}
        </button>
      </p>
      <ProblemNotes problems={errors} />
    </div>
  );
}

/** Those that no field shows, if they belong to this form or to none. */
function OtherProblems({ screen }: { screen: Path }) {
  const isHere = (path: Path | null) =>
    !path?.length || pathKey(screenOf(path)) === pathKey(screen);
  return (
    <ProblemNotes problems={problems.value.filter((one) => isHere(one.path) && isHomeless(one))} />
  );
}

function reveal(form: HTMLElement, path: Path): void {
  const parts = [...form.querySelectorAll<HTMLElement>("[data-path]")];
  for (let length = path.length; length > screenOf(path).length; length--) {
    const found = parts.find((part) => part.dataset.path === pathKey(path.slice(0, length)));
    if (found) return void found.scrollIntoView({ block: "center" });
  }
  form.parentElement?.scrollTo(0, 0);
}

function Forms() {
  const form = useRef<HTMLDivElement>(null);
  const chosen = selection.value;
  const screen = screenOf(chosen);
  const isPressed = useRef(false);
  useLayoutEffect(() => {
    // What is chosen in the form is in view, and scrolling would take it from under the pointer.
    const isChosenHere = isPressed.current || form.current?.contains(document.activeElement);
    if (form.current && !isChosenHere) reveal(form.current, chosen);
  }, [chosen]);
  function press(): void {
    isPressed.current = true;
    setTimeout(() => (isPressed.current = false));
  }
  return (
    <div class="form" key={pathKey(screen)} ref={form} onPointerDownCapture={press}>
      <OtherProblems screen={screen} />
      <Screen path={screen} />
      <HeadingsQuestion />
    </div>
  );
}

export function FormView() {
  const why = opened.value && WHY_NO_FORMS[opened.value.kind];
  if (why) return <NoForms why={why} />;
  if (!description.value || !reading.value) return null;
  return typed.value === undefined ? <Unreadable /> : <Forms />;
}
