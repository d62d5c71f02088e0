import type { Path } from "../state/paths";
import { typedAt } from "../state/typed";
import { formNamed, specAt } from "./description";
import { Control } from "./Field";
import { FromFile } from "./FromFile";
import { AddButton, Grip, RemoveButton } from "./ItemControls";
import { addItem, chosenClass, itemsAt, nameAt } from "./lists";
import { ProblemNotes, ProblemsAt } from "./ProblemNotes";
import { pathKey, useProblems } from "./problems";
import { Section } from "./Section";

const PARTY = ["party"];
const columns = () => formNamed("member")?.fields ?? [];
const widthOf = (kind: string) => `cell is-${kind}`;

function Member({ index }: { index: number }) {
  const path: Path = [...PARTY, index];
  const name = nameAt(path) || `member ${index + 1}`;
  const problems = useProblems(path);
  return (
    <li class={`item ${chosenClass(path)}`} data-path={pathKey(path)}>
      <fieldset class="item-row" aria-label={name}>
        <Grip list={PARTY} index={index} name={name} />
        {typedAt([...path, "from"]) ? (
          <FromFile path={path} />
        ) : (
          columns().map(({ key, kind }) => (
            <div key={key} class={widthOf(kind)}>
              <Control path={[...path, key]} />
            </div>
          ))
        )}
        <RemoveButton list={PARTY} index={index} name={name} />
      </fieldset>
      <ProblemNotes problems={problems} />
      {columns().map(({ key }) => (
        <ProblemsAt key={key} path={[...path, key]} />
      ))}
    </li>
  );
}

export function Party() {
  const spec = specAt(PARTY);
  const members = itemsAt(PARTY);
  const add = (
    <AddButton list={PARTY} onAdd={() => addItem(PARTY)}>
      {spec?.add}
    </AddButton>
  );
  return (
    <Section path={PARTY} title={spec?.label ?? ""} help={spec?.help} buttons={add}>
      {members.length > 0 && (
        <div class="item-row column-heads" aria-hidden="true">
          {columns().map(({ key, kind, label }) => (
            <span key={key} class={widthOf(kind)}>
              {label}
            </span>
          ))}
        </div>
      )}
      <ul class="items">
        {members.map((_, index) => (
          <Member key={index} index={index} />
        ))}
      </ul>
    </Section>
  );
}
