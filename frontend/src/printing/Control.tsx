/** The control for each kind of option. */
import { Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Segments } from "../controls/Segments";
import { Select } from "../forms/Choice";
import { type Option, type Pick, ticksOf } from "./offer";

const OTHER = "…";

interface Props {
  option: Option;
  value: string;
  noteId: string;
  isWrong: boolean;
  onChange: (value: string) => void;
}

function Typed({ option, value, noteId, isWrong, onChange }: Props) {
  return (
    <input
      class="box"
      aria-label={option.other ? `Other ${option.label.toLowerCase()}` : option.label}
      aria-describedby={noteId}
      aria-invalid={isWrong || undefined}
      placeholder={option.other || option.example}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

function Listed({ picks }: { picks: Pick[] }) {
  const entry = ({ value, label }: Pick) => (
    <option key={`${value} ${label}`} value={value}>
      {label}
    </option>
  );
  const under = (heading: string) => picks.filter((pick) => pick.heading === heading).map(entry);
  const headings = [...new Set(picks.map((pick) => pick.heading))].filter(Boolean);
  return (
    <>
      {headings.map((heading) => (
        <optgroup key={heading} label={heading}>
          {under(heading)}
        </optgroup>
      ))}
      {under("")}
    </>
  );
}

function OneOf(props: Props) {
  const { option, value, noteId, onChange } = props;
  const [isTyping, setTyping] = useState(!option.choices.some((pick) => pick.value === value));
  const other = option.other ? [{ value: OTHER, label: "Other", heading: "", note: "" }] : [];
  const picks = [...option.choices, ...other];
  const shown = isTyping ? OTHER : value;
  const pick = (picked: string) => {
    setTyping(picked === OTHER);
    onChange(picked === OTHER ? option.other : picked);
  };
  return (
    <>
      {option.kind === "list" ? (
        <Select
          aria-label={option.label}
          aria-describedby={noteId}
          value={shown}
          onChange={(event) => pick(event.currentTarget.value)}
        >
          <Listed picks={picks} />
        </Select>
      ) : (
        <Segments
          label={option.label}
          value={shown}
          choices={picks.map((one) => [one.value, one.label] as const)}
          onChoose={pick}
        />
      )}
      {isTyping && <Typed {...props} />}
    </>
  );
}

function Ticks({ option, value, onChange }: Props) {
  const ticked = new Set(ticksOf(value));
  const toggle = (name: string) => {
    if (!ticked.delete(name)) ticked.add(name);
    const inOrder = option.choices.map((pick) => pick.value).filter((one) => ticked.has(one));
    onChange(inOrder.join("\n"));
  };
  return (
    <fieldset class="print-ticks" aria-label={option.label}>
      {option.choices.map(({ value: name, label }) => (
        <label key={name}>
          <input
            type="checkbox"
            class="tick"
            checked={ticked.has(name)}
            onChange={() => toggle(name)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

function Count({ option, value, noteId, isWrong, onChange }: Props) {
  const { least, most, step, counts } = option;
  const count = Number(value) || least;
  const stepper = (by: number, words: string, Sign: typeof Plus) => {
    const next = Math.min(Math.max(count + by, least), most);
    return (
      <button
        type="button"
        aria-label={`${words} ${counts}s`}
        aria-disabled={next === count}
        onClick={() => onChange(String(next))}
      >
        <Sign size={16} />
      </button>
    );
  };
  return (
    <div class="print-count">
      {stepper(-step, "Fewer", Minus)}
      <label>
        <input
          inputMode="numeric"
          aria-label={option.label}
          aria-describedby={noteId}
          aria-invalid={isWrong || undefined}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        <span>{count === 1 ? counts : `${counts}s`}</span>
      </label>
      {stepper(step, "More", Plus)}
    </div>
  );
}

const CONTROLS = { segments: OneOf, list: OneOf, ticks: Ticks, count: Count, text: Typed };

export function Control(props: Props) {
  const Chosen = CONTROLS[props.option.kind];
  return <Chosen {...props} />;
}
