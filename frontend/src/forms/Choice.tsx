import { ChevronDown } from "lucide-preact";
import type { SelectHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { squashed } from "./description";
import { useFocus } from "./focus";
import { type ControlProps, naming, TextBox } from "./TextBox";
import { asText, isNo, isYes, useField } from "./useField";

const OTHER = "…";

export function Select(props: SelectHTMLAttributes<HTMLSelectElement>) {
  return (
    <div class="select">
      <select class="box" {...props} />
      <ChevronDown size={16} aria-hidden="true" />
    </div>
  );
}

export function Choice(props: ControlProps) {
  const { path, spec } = props;
  const field = useField(path);
  const [isTyping, setTyping] = useState(false);
  const choices = spec.choices ?? [];
  const said = asText(field.value) || spec.default;
  const known = choices.find(([value]) => squashed(value) === squashed(said))?.[0];
  const isOther = Boolean(spec.other) && (isTyping || (said !== "" && known === undefined));
  const choose = (chosen: string) => {
    setTyping(chosen === OTHER);
    if (chosen !== OTHER) field.set(chosen);
  };
  return (
    <div class="choice">
      <Select
        ref={useFocus<HTMLSelectElement>(path)}
        value={isOther ? OTHER : (known ?? said)}
        onChange={(event) => choose(event.currentTarget.value)}
        {...naming(props)}
        {...field.attributes}
      >
        {!spec.default && spec.key && <option value="">{spec.unset ?? "Automatic"}</option>}
        {choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
        {spec.other && <option value={OTHER}>{spec.other}…</option>}
        {!spec.other && said && known === undefined && <option value={said}>{said}</option>}
      </Select>
      {isOther && (
        <div onInputCapture={() => setTyping(true)}>
          <TextBox path={path} spec={{ ...spec, label: spec.other ?? "", default: "" }} />
        </div>
      )}
    </div>
  );
}

export function Tick(props: ControlProps) {
  const field = useField(props.path);
  const usual = isYes(props.spec.default);
  const isOn = isYes(field.value) || (usual && !isNo(field.value));
  // A room follows the dungeon's own key unless it says, so its "yes" is never just the default.
  const isInherited = props.spec.key === "rays" && props.path.length > 1;
  const set = (on: boolean) => field.set(on === usual && !isInherited ? "" : on ? "yes" : "no");
  return (
    <input
      type="checkbox"
      class="tick"
      checked={isOn}
      onChange={(event) => set(event.currentTarget.checked)}
      {...naming(props)}
      {...field.attributes}
    />
  );
}
