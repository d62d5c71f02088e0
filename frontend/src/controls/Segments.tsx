import "./segments.css";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  value: Value;
  choices: readonly (readonly [Value, string])[];
  onChoose: (value: Value) => void;
}

/** One of a few choices, side by side. */
export function Segments<Value>({ label, value, choices, onChoose }: Props<Value>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map(([choice, words]) => (
        <label key={words}>
          <input
            type="radio"
            name={name}
            checked={choice === value}
            onChange={() => onChoose(choice)}
          />
          {words}
        </label>
      ))}
    </div>
  );
}
