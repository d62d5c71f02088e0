/** A room's name, shape and size. */
import { useId } from "preact/hooks";
import { Select } from "../forms/Choice";
import { specAt } from "../forms/description";
import { Control } from "../forms/Field";
import { ProblemsAt } from "../forms/ProblemNotes";
import { asText, change, useField } from "../forms/useField";
import type { RoomFacts } from "../maps/facts";
import { edit } from "../state/edits";
import type { Path } from "../state/paths";
import { typedAt } from "../state/typed";
import { RoomMenu } from "./RoomMenu";

export interface RoomProps {
  path: Path;
  /** Unknown until the room has been read without an error. */
  facts: RoomFacts | undefined;
}

const USUAL_SIDES = ["8", "6"];
const hasOneSide = (shape: string) => /^(round|circ|square)/i.test(shape);

/** A room that is given pieces needs a floor for them. */
export function sizeIfNeeded(path: Path, facts: RoomFacts | undefined) {
  const isMeasured = facts?.floor || typedAt([...path, "size"]) || typedAt([...path, "outline"]);
  const sides = USUAL_SIDES.slice(0, hasOneSide(asText(typedAt([...path, "shape"]))) ? 1 : 2);
  return isMeasured ? [] : [change([...path, "size"], sides.join("x"))];
}

function Name({ path, facts }: RoomProps) {
  const id = useId();
  return (
    <div class="field heading">
      <div class="field-head">
        <label for={id}>Name</label>
        {facts && (
          <span class="quiet">
            {" "}
            · room {facts.number} {facts.level && `of ${facts.level}`}
          </span>
        )}
      </div>
      <Control path={[...path, "name"]} id={id} />
    </div>
  );
}

/** Its size changes with it, as a round room has one number and a rectangle two. */
function Shape({ path }: { path: Path }) {
  const [shape, size, id] = [[...path, "shape"], [...path, "size"], useId()];
  const field = useField(shape);
  const isOutlined = typedAt([...path, "outline"]) !== undefined;
  const usual: [string, string] = ["", isOutlined ? "Outlined" : "Rectangle"];
  const others = (specAt(shape)?.choices ?? []).filter(([one]) =>
    isOutlined ? one === "cave" : one !== "rectangle",
  );
  const said = field.text.toLowerCase().replace(/^rect.*/, "");
  const choices = new Map([usual, ...others]);
  if (!choices.has(said)) choices.set(said, field.text);
  function choose(chosen: string): void {
    const typed = asText(typedAt(size));
    const [width = "", height = width] = typed ? typed.split(/\s*[x×*]\s*/i) : USUAL_SIDES;
    const unit = /\d$/.test(width) ? height.replace(/^[\d.,]+/, "") : "";
    const sides = hasOneSide(chosen) ? width + unit : `${width}x${height}`;
    edit(change(shape, chosen), ...(isOutlined || sides === typed ? [] : [change(size, sides)]));
  }
  return (
    <div class="field room-shape">
      <div class="field-head">
        <label for={id}>Shape</label>
      </div>
      <Select
        id={id}
        value={said}
        onChange={(event) => choose(event.currentTarget.value)}
        {...field.attributes}
      >
        {[...choices].map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    </div>
  );
}

function Size({ path, facts }: RoomProps) {
  const [size, id] = [[...path, "size"], useId()];
  const isOne = hasOneSide(asText(typedAt([...path, "shape"])));
  const hasUnit = /[a-wyz'"]/i.test(asText(typedAt(size)));
  return (
    <div class="field room-size">
      <div class="field-head">
        <label for={id}>Size</label>
        {facts && !hasUnit && <span class="quiet"> · in {facts.square} squares</span>}
      </div>
      <Control path={size} id={id} words={isOne ? { kind: "line", example: "10" } : {}} />
    </div>
  );
}

export function RoomHead({ path, facts }: RoomProps) {
  const isMeasuredOtherwise = typedAt([...path, "outline"]) && !typedAt([...path, "size"]);
  return (
    <div class="fields room-head">
      <Name path={path} facts={facts} />
      <Shape path={path} />
      {!isMeasuredOtherwise && <Size path={path} facts={facts} />}
      <RoomMenu path={path} />
      {["name", "shape", "size"].map((key) => (
        <ProblemsAt key={key} path={[...path, key]} />
      ))}
    </div>
  );
}
