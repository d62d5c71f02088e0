import { Plus } from "lucide-preact";
import { edit } from "../../state/edits";
import { typed, typedAt } from "../../state/typed";
import { description, LINE, specAt } from "../description";
import { EntryList, LinkTo } from "../EntryList";
import { GroupForm } from "../GroupForm";
import { addEntry, itemsAt } from "../lists";
import { builtIn, isSwitchedOn } from "../places";
import { useProblems } from "../problems";
import { Section } from "../Section";
import { TableField } from "../tables/TableForm";
import { asText } from "../useField";

const HOUSE_RULES = ["procedures"];

function Switch({ name }: { name: string }) {
  const isOn = isSwitchedOn(typed.value, name);
  return (
    <button
      type="button"
      class="plain switch"
      role="switch"
      aria-checked={isOn}
      aria-label={builtIn(name)?.title}
      onClick={() => edit({ op: "switch", path: [name], on: !isOn })}
    >
      {isOn ? "On" : "Off"}
    </button>
  );
}

export function BuiltIn({ name }: { name: string }) {
  const path = [name];
  const spec = specAt(path) ?? LINE;
  const { title = "", summary } = builtIn(name) ?? {};
  const isOn = isSwitchedOn(typed.value, name);
  return (
    <>
      <Section path={path} title={title} help={summary} buttons={<Switch name={name} />} />
      {!isOn && <p class="form-note">It is off, and does not print. Its settings are kept.</p>}
      {isOn && spec.kind === "table" && (
        <TableField path={path} spec={{ ...spec, label: "Your own table", help: "" }} />
      )}
      {isOn && spec.kind !== "table" && <GroupForm path={path} />}
    </>
  );
}

function Offer({ name, title, summary }: { name: string; title: string; summary: string }) {
  // Its problems are told in its own form.
  useProblems([name]);
  return (
    <li class="item-row offer">
      <LinkTo path={[name]}>
        <span>
          <b>{title}</b> <span class="help">{summary}</span>
        </span>
      </LinkTo>
      <Switch name={name} />
    </li>
  );
}

/** All that can be added: those built in, the ready-made house rules, and one's own. */
export function Procedures() {
  const { procedures = [], presets = [] } = description.value ?? {};
  const taken = itemsAt(HOUSE_RULES).map((_, index) =>
    asText(typedAt([...HOUSE_RULES, index, "based_on"])),
  );
  return (
    <>
      <Section
        path={["built in"]}
        title="Procedures"
        help="Each that is on gets a sheet to play it from."
      >
        <ul class="items">
          {procedures.map(({ key, title, summary }) => (
            <Offer key={key} name={key} title={title} summary={summary} />
          ))}
        </ul>
      </Section>
      <EntryList path={HOUSE_RULES} spec={specAt(HOUSE_RULES) ?? LINE} />
      <Section path={["presets"]} title="Ready-made house rules" isMinor>
        <ul class="items">
          {presets
            .filter(({ name }) => !taken.includes(name))
            .map(({ name, title, summary }) => (
              <li key={name} class="offer">
                <button
                  type="button"
                  class="entry-link box"
                  onClick={() => addEntry(HOUSE_RULES, { based_on: name })}
                >
                  <span>
                    <span class="unseen">Add </span>
                    <b>{title}</b> <span class="help">{summary}</span>
                  </span>
                  <Plus size={16} />
                </button>
              </li>
            ))}
        </ul>
      </Section>
    </>
  );
}
