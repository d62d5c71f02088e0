/** The forms that are not one entry's: the dungeon's own keys are spread over these. */
import { LevelMap } from "../maps/LevelMap";
import type { Path } from "../state/paths";
import { typedAt } from "../state/typed";
import { bareNoun, formAt, formNamed, LINE, specAt } from "./description";
import { LinkTo } from "./EntryList";
import { Field } from "./Field";
import { FromFile } from "./FromFile";
import { GroupForm } from "./GroupForm";
import { LAYOUTS } from "./layouts";
import { removeItem } from "./lists";
import { Party } from "./Party";
import { ProblemsAt } from "./ProblemNotes";
import { builtIn, keysElsewhere, LONE_LEVEL, LOOK, MORE_LOOK } from "./places";
import { BuiltIn, Procedures } from "./procedures/Procedures";
import { Section } from "./Section";
import { TableField } from "./tables/TableForm";

/** Only these of the dungeon's keys. */
function Some({ common, more }: { common: string[]; more: string[] }) {
  const every = formNamed("dungeon")?.fields.map(({ key }) => key) ?? [];
  const except = every.filter((key) => ![...common, ...more].includes(key));
  return <GroupForm path={[]} common={common} except={except} />;
}

function Dungeon() {
  return (
    <GroupForm path={[]} except={keysElsewhere()} isHeaded>
      <div class="form-links wide">
        <LinkTo path={["paper"]}>Choose the paper and look</LinkTo>
        <LinkTo path={["zine"]}>Set up the zine</LinkTo>
      </div>
    </GroupForm>
  );
}

function Entry({ path }: { path: Path }) {
  const form = formAt(path);
  const isIncluded = typedAt([...path, "from"]) !== undefined && form?.name !== "table";
  const Layout = LAYOUTS[form?.name ?? ""];
  const remove = () => removeItem(path.slice(0, -1), Number(path.at(-1)));
  return (
    <>
      <ProblemsAt path={path} />
      {isIncluded && <FromFile path={path} />}
      {isIncluded && (
        <div class="fields">
          <Field path={[...path, "from"]} words={{ kind: "file", label: "File" }} />
          {form?.fields
            .filter(({ key }) => typedAt([...path, key]) !== undefined)
            .map(({ key }) => (
              <Field key={key} path={[...path, key]} />
            ))}
        </div>
      )}
      {!isIncluded && (Layout ? <Layout path={path} /> : <GroupForm path={path} isHeaded />)}
      {(isIncluded || form?.name !== "room") && (
        <button type="button" class="link form-foot" onClick={remove}>
          Remove this {isIncluded ? "from the dungeon" : bareNoun(form)}
        </button>
      )}
    </>
  );
}

export function Screen({ path }: { path: Path }) {
  const [key] = path;
  if (path.length > 1) return <Entry path={path} />;
  if (builtIn(key)) return <BuiltIn name={String(key)} />;
  switch (key) {
    case undefined:
      return <Dungeon />;
    case "paper":
      return (
        <Section path={["look"]} title="Paper and look">
          <Some common={LOOK} more={MORE_LOOK} />
          <LinkTo path={["zine"]}>Set up the zine</LinkTo>
        </Section>
      );
    case "rooms":
      return (
        <>
          <LevelMap path={[]} />
          <Some common={["map", "rooms"]} more={LONE_LEVEL} />
        </>
      );
    case "zine":
      return (
        <Section
          path={path}
          title="Zine"
          help="The dungeon as a booklet. To see it, choose Zine in Print and export."
        >
          <GroupForm path={path} />
        </Section>
      );
    case "encounters":
      return <TableField path={path} spec={specAt(path) ?? LINE} />;
    case "levels":
      return (
        <>
          <Field path={path} />
          {typedAt(["rooms"]) && (
            <LinkTo path={["rooms"]}>{typedAt(path) ? "Rooms in no level" : "Level 1"}</LinkTo>
          )}
        </>
      );
    case "party":
      return <Party />;
    case "procedures":
      return <Procedures />;
    default:
      return <Field path={path} />;
  }
}
