/** A built-in procedure's results, in a GM's own words. */
import { useId } from "preact/hooks";
import type { Path } from "../../state/paths";
import { isGroup, typedAt } from "../../state/typed";
import { Select } from "../Choice";
import { MoreOptions } from "../Disclosure";
import { type FieldSpec, squashed } from "../description";
import { Control } from "../Field";
import { ProblemNotes, ProblemsAt } from "../ProblemNotes";
import { useProblems } from "../problems";
import { Section } from "../Section";
import { useField } from "../useField";

interface RowProps {
  path: Path;
  roll: string;
  /** Its usual name. Undefined for a result that is only text. */
  name?: string;
}

function Result({ path, roll, name }: RowProps) {
  const problems = useProblems(path);
  const text = name === undefined ? path : [...path, "text"];
  return (
    <li class="item">
      <div class="item-row">
        <span class="cell is-roll fixed-roll">{roll}</span>
        {name !== undefined && (
          <div class="cell is-name">
            <Control path={[...path, "name"]} words={{ label: `Name on ${roll}`, default: name }} />
          </div>
        )}
        <div class="cell">
          <Control
            path={text}
            words={{ label: `What happens on ${roll}`, default: "What happens", width: "wide" }}
          />
        </div>
      </div>
      <ProblemNotes problems={problems} />
    </li>
  );
}

const lowest = (roll: string) => Number.parseInt(roll, 10);

export function OwnResults({ path, spec }: { path: Path; spec: FieldSpec }) {
  const value = typedAt(path);
  const own = Object.keys(isGroup(value) ? value : {});
  const usual = spec.choices ?? [];
  const usualFor = (roll: string) => usual.find(([one]) => lowest(one) === lowest(roll));
  // A roll may be typed another way, as 6+ for 6.
  const unworded = usual
    .map(([roll]) => roll)
    .filter((roll) => !own.some((one) => lowest(one) === lowest(roll)));
  const rolls = [...own, ...unworded].sort((one, other) => lowest(one) - lowest(other));
  const isCommon = (roll: string) => spec.common?.includes(roll) ?? true;
  const rows = (some: string[]) => (
    <ul class="items wide">
      {some.map((roll) => (
        <Result
          key={roll}
          path={[...path, roll]}
          roll={roll}
          name={spec.named ? (usualFor(roll)?.[1] ?? "") : undefined}
        />
      ))}
    </ul>
  );
  const others = rolls.filter((roll) => !isCommon(roll));
  return (
    <Section path={path} title={spec.label} help={spec.help}>
      {rows(rolls.filter(isCommon))}
      {others.length > 0 && (
        <MoreOptions
          holds={others.map((roll) => [...path, roll])}
          aside={own.filter((roll) => !isCommon(roll)).join(" · ")}
        >
          {rows(others)}
        </MoreOptions>
      )}
    </Section>
  );
}

const OWN = "own";
const OWN_SPECIALS = [{ text: "Something stirs." }, { text: "Something breaks." }];
const FIRST_SPECIAL = 5;

/** One of the ready-made pairs, or two of one's own. */
export function Specials({ path, spec }: { path: Path; spec: FieldSpec }) {
  const { value = spec.default, set, attributes } = useField(path);
  const id = useId();
  return (
    <>
      <div class="field wide">
        <div class="field-head">
          <label for={id}>{spec.label}</label>
          <span class="quiet"> · {spec.help}</span>
        </div>
        <Select
          id={id}
          value={typeof value === "string" ? squashed(value) : OWN}
          onChange={({ currentTarget }) =>
            set(currentTarget.value === OWN ? OWN_SPECIALS : currentTarget.value)
          }
          {...attributes}
        >
          {spec.choices?.map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
          <option value={OWN}>Two of your own</option>
        </Select>
      </div>
      <ProblemsAt path={path} />
      {Array.isArray(value) && (
        <ul class="items wide">
          {value.map((_, index) => (
            <Result
              key={index}
              path={[...path, index]}
              roll={`${FIRST_SPECIAL + index}`}
              name="Name"
            />
          ))}
        </ul>
      )}
    </>
  );
}
