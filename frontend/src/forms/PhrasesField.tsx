import { X } from "lucide-preact";
import { useState } from "preact/hooks";
import { edit } from "../state/edits";
import type { Path } from "../state/paths";
import { isGroup, typedAt } from "../state/typed";
import type { FieldSpec } from "./description";
import { Field } from "./Field";
import { focusOn, useFocus } from "./focus";
import { AddButton } from "./ItemControls";
import { ProblemsAt } from "./ProblemNotes";
import { pathKey } from "./problems";
import { Section } from "./Section";
import { change, useField } from "./useField";

function Phrase({ path }: { path: Path }) {
  const field = useField(path);
  const name = String(path.at(-1));
  return (
    <li class="item">
      <div class="item-row">
        <label class="phrase">
          {name}
          <input
            type="text"
            class="box"
            ref={useFocus<HTMLInputElement>(path)}
            value={field.text}
            onInput={({ currentTarget: { value } }) =>
              field.typeWith(value, { op: "set", path, value })
            }
            {...field.attributes}
          />
        </label>
        <button
          type="button"
          class="plain cross"
          aria-label={`Remove ${name}`}
          onClick={() => edit(change(path, undefined))}
        >
          <X size={16} />
        </button>
      </div>
      <ProblemsAt path={path} />
    </li>
  );
}

/** The paths of every phrase and file. They may be nested, and listed. */
function leaves(path: Path): Path[] {
  const value = typedAt(path);
  if (Array.isArray(value)) return value.flatMap((_, index) => leaves([...path, index]));
  return isGroup(value) ? Object.keys(value).flatMap((key) => leaves([...path, key])) : [path];
}

const FILE = { kind: "file", label: "A file of phrases", example: "polish.yaml" } as const;

/** Printed phrases in a table's own words, typed here or kept in a file. */
export function Phrases({ path, spec }: { path: Path; spec: FieldSpec }) {
  const [sought, setSought] = useState("");
  const value = typedAt(path);
  const isFile = (leaf: Path) => leaf.length === path.length || typeof leaf.at(-1) === "number";

  function add(): void {
    const phrase = sought.trim();
    if (!phrase) return;
    if (value === undefined || isGroup(value)) {
      edit({ op: "set", path: [...path, phrase], value: phrase });
      focusOn([...path, phrase]);
    } else {
      const earlier = Array.isArray(value) ? value : [value];
      edit({ op: "set", path, value: [...earlier, { [phrase]: phrase }] });
      focusOn([...path, earlier.length, phrase]);
    }
    setSought("");
  }

  const all = leaves(path);
  return (
    <Section
      path={typeof value === "object" ? path : [...path, ""]}
      title={spec.label}
      help={spec.help}
      isMinor
    >
      <ul class="items">
        {all
          .filter((leaf) => !isFile(leaf))
          .map((leaf) => (
            <Phrase key={pathKey(leaf)} path={leaf} />
          ))}
      </ul>
      <div class="item-row">
        <input
          type="text"
          class="box"
          aria-label="A phrase as it prints now"
          placeholder="A phrase as it prints now, such as Notes"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && add()}
        />
        <AddButton list={path} onAdd={add}>
          Reword
        </AddButton>
      </div>
      <div class="fields">
        {all.filter(isFile).map((leaf) => (
          <Field key={pathKey(leaf)} path={leaf} words={{ ...FILE, help: "" }} />
        ))}
      </div>
    </Section>
  );
}
