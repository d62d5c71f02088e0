import type { ComponentChildren } from "preact";
import type { Path } from "../state/paths";
import { isGroup, typedAt } from "../state/typed";
import { MoreOptions } from "./Disclosure";
import { type FieldSpec, type FormSpec, fieldOf, formAt, namingKey } from "./description";
import { Field } from "./Field";
import { ProblemsAt } from "./ProblemNotes";

interface Props {
  path: Path;
  /** Keys that are shown elsewhere. Every other key gets its field here. */
  except?: string[];
  /** In place of the description's own. With none, all lie under "More options". */
  common?: string[];
  form?: FormSpec;
  /** Its name is set large, as the heading of the column. */
  isHeaded?: boolean;
  /** After the common fields. */
  children?: ComponentChildren;
}

const VERSION = "printkit";

/** A version number is of no use to a GM until printkit has doubts about it. */
const isIdle = (path: Path) => path.at(-1) === VERSION && typedAt(path) === undefined;

export function GroupForm({ path, except = [], isHeaded, children, ...own }: Props) {
  const form = own.form ?? formAt(path);
  if (!form) return null;
  const isShown = (key: string) => !except.includes(key) && !isIdle([...path, key]);
  const common = (own.common ?? form.common).filter(isShown);
  const rest = form.fields
    .map(({ key }) => key)
    .filter((key) => !common.includes(key) && isShown(key));
  const inUse = rest.filter((key) => key !== VERSION && typedAt([...path, key]) !== undefined);
  const field = (key: string) => (
    <Field
      key={key}
      path={[...path, key]}
      words={fieldOf(form, key)}
      class={isHeaded && key === namingKey(form) ? "heading" : ""}
    />
  );
  return (
    <div class="fields">
      {common.map(field)}
      {children}
      {rest.length > 0 && (
        <MoreOptions
          holds={rest.map((key) => [...path, key])}
          aside={inUse.map((key) => fieldOf(form, key)?.label).join(" · ")}
        >
          {rest.map(field)}
        </MoreOptions>
      )}
    </div>
  );
}

/** A group within a form. A picture's caption and the like wait until there is a picture. */
export function GroupField({ path, spec }: { path: Path; spec: FieldSpec }) {
  const form = formAt(path);
  if (fieldOf(form, "file") && !isGroup(typedAt(path))) {
    return (
      <>
        {spec.choices && <Field path={path} words={{ kind: "choice" }} />}
        <Field path={[...path, "file"]} />
      </>
    );
  }
  return (
    <fieldset class="group wide">
      <legend>{spec.label}</legend>
      <ProblemsAt path={path} />
      <GroupForm path={path} />
    </fieldset>
  );
}
