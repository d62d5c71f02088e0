import type { Typed } from "../state/paths";
import { useFocus } from "./focus";
import type { ControlProps } from "./TextBox";
import { asText, change, useDraft, useField } from "./useField";

type Pair = [string, string];

function split(value: Typed | undefined, between: RegExp): Pair {
  const parts = Array.isArray(value) ? value.map(asText) : asText(value).split(between);
  const [first = "", ...rest] = parts.map((part) => part.trim());
  return [first, rest.join(" x ")];
}

const SIZE = {
  names: ["width", "height"],
  sign: "×",
  between: /[x×*]|\bby\b/i,
  joined: (pair: Pair): Typed => pair.filter((side) => side.trim()).join("x"),
};
const POINT = {
  names: ["across", "down"],
  sign: ",",
  between: /,/,
  joined: (pair: Pair): Typed => (pair.join("").trim() ? pair.map((one) => one || "0") : ""),
};

/** A size or a point, in two boxes. */
export function PairBox({ path, spec, id }: ControlProps) {
  const { names, sign, between, joined } = spec.kind === "size" ? SIZE : POINT;
  const { value, attributes } = useField(path);
  const draft = useDraft<Pair>(path, asText(value));
  const pair = draft.shown ?? split(value, between);
  const first = useFocus<HTMLInputElement>(path);
  const type = (after: Pair) =>
    draft.type(after, asText(joined(after)), change(path, joined(after)));
  return (
    <div class="pair">
      <input
        type="text"
        class="box"
        id={id}
        ref={first}
        aria-label={`${spec.label}, ${names[0]}`}
        value={pair[0]}
        placeholder={spec.default}
        onInput={(event) => type([event.currentTarget.value, pair[1]])}
        {...attributes}
      />
      <span aria-hidden="true">{sign}</span>
      <input
        type="text"
        class="box"
        aria-label={`${spec.label}, ${names[1]}`}
        value={pair[1]}
        onInput={(event) => type([pair[0], event.currentTarget.value])}
        {...attributes}
      />
    </div>
  );
}
