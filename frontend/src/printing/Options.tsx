import "./options.css";
import { ChevronDown, ChevronRight } from "lucide-preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sentence } from "../forms/ProblemNotes";
import { Control } from "./Control";
import type { News } from "./jobs";
import { type Card, choose, type Option, type Values, valuesOf } from "./offer";

interface RowProps {
  option: Option;
  value: string;
  fault?: string;
  onChange: (value: string) => void;
}

function Row({ option, value, fault, onChange }: RowProps) {
  const noteId = useId();
  const note = option.choices.find((pick) => pick.value === value)?.note || option.note;
  return (
    <div class={`print-option ${option.kind}-option`}>
      <b>{option.label}</b>
      <div>
        <Control {...{ option, value, onChange, noteId }} isWrong={Boolean(fault)} />
      </div>
      <small id={noteId} class={fault ? "wrong" : ""}>
        {fault ? sentence(fault) : note}
      </small>
    </div>
  );
}

function isWorthShowing({ kind, choices }: Option): boolean {
  return kind === "segments" ? choices.length > 1 : kind !== "ticks" || choices.length > 0;
}

/** The card's own words hold only while its usual options are the ones folded away. */
function moreWords(card: Card, values: Values): string {
  const usual = valuesOf(card, {});
  const isUsual = card.options.every(
    ({ key, folded }) => !folded || key in usual === key in values,
  );
  return (isUsual && card.more) || "More options";
}

interface Props {
  card: Card;
  values: Values;
  misuse: News["misuse"];
}

export function Options({ card, values, misuse }: Props) {
  const applying = card.options.filter(({ key }) => key in values);
  const folded = applying.filter((option) => option.folded);
  // An option that was changed on an earlier visit must not act unseen.
  const [isOpen, setOpen] = useState(folded.some(({ key, usual }) => values[key] !== usual));
  const Sign = isOpen ? ChevronDown : ChevronRight;
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // They may open out of sight.
    if (isOpen && opener.current?.matches(":focus, :hover")) opener.current.scrollIntoView();
  }, [isOpen]);
  const row = (option: Option) => (
    <Row
      key={option.key}
      option={option}
      value={values[option.key] ?? ""}
      fault={misuse?.flag && option.flags.includes(misuse.flag) ? misuse.message : undefined}
      onChange={(value) => choose(card.name, option.key, value)}
    />
  );
  return (
    <section class="print-options" aria-label="Options">
      <h3>{card.title}</h3>
      {applying.filter((option) => !option.folded && isWorthShowing(option)).map(row)}
      {folded.length > 0 && (
        <button
          type="button"
          class="link"
          aria-expanded={isOpen}
          ref={opener}
          onClick={() => setOpen(!isOpen)}
        >
          <Sign size={14} /> {moreWords(card, values)}
        </button>
      )}
      {isOpen && folded.map(row)}
    </section>
  );
}
