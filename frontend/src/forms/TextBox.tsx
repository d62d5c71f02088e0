import type { TextareaHTMLAttributes } from "preact";
import type { Path, Typed } from "../state/paths";
import type { FieldSpec } from "./description";
import { useFocus } from "./focus";
import { useField } from "./useField";

export interface ControlProps {
  path: Path;
  spec: FieldSpec;
  /** Given when a label on screen names it. Without one, it is named after `spec.label`. */
  id?: string;
}

export const naming = ({ id, spec }: ControlProps) => (id ? { id } : { "aria-label": spec.label });

export const placeholderOf = (spec: FieldSpec) =>
  spec.default || (spec.example && `e.g. ${spec.example}`);

const oneLine = (text: string) => text.replaceAll("\n", " ");

function wordsOf(text: string): Typed {
  const words = text.split(/[,;\s]+/).filter(Boolean);
  return words.length ? words : "";
}

export function TextBox(props: ControlProps) {
  const { path, spec } = props;
  const field = useField(path);
  const type = (text: string) => field.type(text, spec.kind === "words" ? wordsOf(text) : text);
  return (
    <input
      type="text"
      class="box"
      autocomplete="off"
      spellcheck={spec.kind === "line"}
      ref={useFocus<HTMLInputElement>(path)}
      value={oneLine(field.text)}
      placeholder={placeholderOf(spec)}
      onInput={(event) => type(event.currentTarget.value)}
      {...naming(props)}
      {...field.attributes}
    />
  );
}

/** It grows with its text, by way of an unseen copy. */
export function GrowingBox(props: TextareaHTMLAttributes<HTMLTextAreaElement> & { value: string }) {
  return (
    <div class="growing" data-copy={props.value}>
      <textarea class="box" rows={1} {...props} />
    </div>
  );
}

/** One line of text, wrapped so that all of it shows. */
export function WrappingBox(props: ControlProps) {
  const field = useField(props.path);
  return (
    <GrowingBox
      ref={useFocus<HTMLTextAreaElement>(props.path)}
      value={oneLine(field.text)}
      placeholder={placeholderOf(props.spec)}
      onKeyDown={(event) => event.key === "Enter" && !event.isComposing && event.preventDefault()}
      onInput={(event) => field.type(oneLine(event.currentTarget.value))}
      {...naming(props)}
      {...field.attributes}
    />
  );
}
