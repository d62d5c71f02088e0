import "./fields.css";
import type { ComponentChildren, ComponentType } from "preact";
import { useId } from "preact/hooks";
import type { Path } from "../state/paths";
import { Choice, Tick } from "./Choice";
import { type FieldSpec, type Kind, LINE, specAt } from "./description";
import { GroupField } from "./GroupForm";
import { IconButton } from "./IconPicker";
import { ListField } from "./ListField";
import { MarkdownField } from "./MarkdownField";
import { PairBox } from "./PairBox";
import { Phrases } from "./PhrasesField";
import { PictureBox } from "./PictureBox";
import { ProblemsAt } from "./ProblemNotes";
import { Outcomes } from "./procedures/Outcomes";
import { OwnResults, Specials } from "./procedures/OwnResults";
import { type ControlProps, TextBox, WrappingBox } from "./TextBox";
import { TableField } from "./tables/TableForm";

export interface FieldProps {
  path: Path;
  /** In place of the description's own. */
  words?: Partial<FieldSpec>;
}

const CONTROLS: Partial<Record<Kind, ComponentType<ControlProps>>> = {
  flag: Tick,
  choice: Choice,
  icon: IconButton,
  picture: PictureBox,
  floor: PictureBox,
  size: PairBox,
  point: PairBox,
};

const WIDTHS: Partial<Record<Kind, string>> = {
  number: "short",
  dice: "short",
  icon: "snug",
  size: "snug",
  point: "snug",
  flag: "wide",
};

const specOf = ({ path, words }: FieldProps): FieldSpec => ({ ...LINE, ...specAt(path), ...words });

/** A value's control alone, for a row of a grid. Put `ProblemsAt` under the row. */
export function Control(props: FieldProps & { id?: string }) {
  const spec = specOf(props);
  const Shown = CONTROLS[spec.kind] ?? (spec.width === "wide" ? WrappingBox : TextBox);
  return <Shown path={props.path} spec={spec} id={props.id} />;
}

interface Extras {
  /** Follows its label, quietly. */
  aside?: ComponentChildren;
  class?: string;
}

function SingleField({ aside, class: kind = "", ...props }: FieldProps & Extras) {
  const spec = specOf(props);
  const id = useId();
  const width = spec.width ?? WIDTHS[spec.kind] ?? "";
  return (
    <>
      <div class={`field is-${spec.kind} ${width} ${kind}`}>
        <div class="field-head">
          <label for={id}>{spec.label}</label>
          {aside && <span class="quiet"> · {aside}</span>}
        </div>
        <Control {...props} id={id} />
        {spec.help && <p class="help">{spec.help}</p>}
      </div>
      <ProblemsAt path={props.path} />
    </>
  );
}

/** Any key, with its label, its help and its problems. Fields lie in a `<div class="fields">`. */
export function Field(props: FieldProps & Extras) {
  const { path } = props;
  const spec = specOf(props);
  if (spec.key === "specials") return <Specials path={path} spec={spec} />;
  switch (spec.kind) {
    case "markdown":
      return <MarkdownField path={path} spec={spec} aside={props.aside} />;
    case "list":
      return <ListField path={path} spec={spec} />;
    case "group":
    case "switch":
      return <GroupField path={path} spec={spec} />;
    case "table":
      return <TableField path={path} spec={spec} />;
    case "outcomes":
      return <Outcomes path={path} spec={spec} />;
    case "keyed":
      return spec.choices ? (
        <OwnResults path={path} spec={spec} />
      ) : (
        <Phrases path={path} spec={spec} />
      );
    default:
      return <SingleField {...props} />;
  }
}
