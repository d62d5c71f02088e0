import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { addLevel } from "../outline/arranging";
import type { Path } from "../state/paths";
import { selection } from "../state/selection";
import { bareNoun, type FieldSpec, formAt, formNamed } from "./description";
import { AddButton, Grip, RemoveButton } from "./ItemControls";
import { addEntry, blankFor, itemsAt, nameAt } from "./lists";
import { hasError, problemsWithin, useProblems } from "./problems";
import { Section } from "./Section";

export function LinkTo({ path, children }: { path: Path; children: ComponentChildren }) {
  return (
    <button type="button" class="entry-link box" onClick={() => (selection.value = path)}>
      {children}
      <ChevronRight size={16} />
    </button>
  );
}

function Entry({ list, index }: { list: Path; index: number }) {
  const path = [...list, index];
  const form = formAt(path);
  const name = nameAt(path) || `Unnamed ${bareNoun(form)}`;
  // Its problems are told in its own form, and only marked here.
  useProblems(path);
  return (
    <li class="item item-row">
      <Grip list={list} index={index} name={name} />
      <LinkTo path={path}>
        <span class={form?.name === "chapter" ? "chapter-name" : ""}>{name}</span>
        {hasError(problemsWithin(path)) && <b class="needs-fixing">Needs fixing</b>}
      </LinkTo>
      <RemoveButton list={list} index={index} name={name} />
    </li>
  );
}

/** Entries that each have a form of their own. */
export function EntryList({ path, spec }: { path: Path; spec: FieldSpec }) {
  const [, ...otherKinds] = spec.item?.forms ?? [];
  const buttons = (
    <>
      {otherKinds.map((kind) => (
        <AddButton
          key={kind}
          list={[...path, kind]}
          onAdd={() => addEntry(path, blankFor(path, kind))}
        >
          Add {formNamed(kind)?.noun}
        </AddButton>
      ))}
      <AddButton list={path} onAdd={spec.key === "levels" ? addLevel : () => addEntry(path)}>
        {spec.add}
      </AddButton>
    </>
  );
  return (
    <Section path={path} title={spec.label} help={spec.help} buttons={buttons}>
      <ul class="items">
        {itemsAt(path).map((_, index) => (
          <Entry key={index} list={path} index={index} />
        ))}
      </ul>
    </Section>
  );
}
