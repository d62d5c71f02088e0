import { Bold, Image, Italic, List, Speech } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { choosePicture } from "../bringing/forFields";
import type { Path } from "../state/paths";
import type { FieldSpec } from "./description";
import { useFocus } from "./focus";
import {
  boxed,
  emphasised,
  leavesBox,
  listed,
  type Marked,
  pictured,
  withParagraph,
} from "./markup";
import { ProblemsAt } from "./ProblemNotes";
import { GrowingBox, placeholderOf } from "./TextBox";
import { useField } from "./useField";

interface Props {
  path: Path;
  spec: FieldSpec;
  /** At the right of its toolbar. */
  aside?: ComponentChildren;
}

function markedIn(area: HTMLTextAreaElement): Marked {
  return { text: area.value, start: area.selectionStart, end: area.selectionEnd };
}

export function MarkdownField({ path, spec, aside }: Props) {
  const field = useField(path);
  const id = useId();
  const box = useFocus<HTMLTextAreaElement>(path);

  const offersBox = path.at(-1) === "intro" || (path.at(-1) === "text" && path.at(-3) === "rooms");

  function mark(how: (before: Marked) => Marked): void {
    const area = box.current;
    if (!area) return;
    const after = how(markedIn(area));
    area.value = after.text;
    area.setSelectionRange(after.start, after.end);
    area.focus();
    field.type(after.text);
  }
  const bold = () => mark((before) => emphasised(before, "**"));
  const italic = () => mark((before) => emphasised(before, "*"));
  async function picture(): Promise<void> {
    const file = await choosePicture();
    if (file) mark((before) => pictured(before, file));
  }
  function shortcut(event: KeyboardEvent): void {
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    const act =
      isEnter && box.current && leavesBox(markedIn(box.current))
        ? () => mark(withParagraph)
        : (event.ctrlKey || event.metaKey) && { b: bold, i: italic }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  }
  const tools = [
    ["Bold", Bold, bold],
    ["Italic", Italic, italic],
    ["List", List, () => mark(listed)],
    ["Insert a picture", Image, picture],
  ] as const;

  return (
    <div class="field wide markdown">
      <div class="field-head">
        <label for={id}>{spec.label}</label>
        {tools.map(([name, Sign, act]) => (
          <button
            key={name}
            type="button"
            class="plain"
            aria-label={name}
            title={name}
            onClick={act}
          >
            <Sign size={17} strokeWidth={name === "Bold" ? 3 : 2} />
          </button>
        ))}
        {offersBox && (
          <button
            type="button"
            class="plain worded"
            title="Put these lines in a box, to read to the players"
            onClick={() => mark(boxed)}
          >
            <Speech size={17} /> Read aloud
          </button>
        )}
        <span class="field-aside">{aside ?? spec.help}</span>
      </div>
      <GrowingBox
        id={id}
        ref={box}
        value={field.text}
        placeholder={placeholderOf(spec)}
        onInput={(event) => field.type(event.currentTarget.value)}
        onKeyDown={shortcut}
        {...field.attributes}
      />
      <ProblemsAt path={path} />
    </div>
  );
}
