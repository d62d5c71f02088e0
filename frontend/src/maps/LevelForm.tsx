import { Field } from "../forms/Field";
import { GroupForm } from "../forms/GroupForm";
import type { Path } from "../state/paths";
import { LevelMap } from "./LevelMap";

const UNDER_THE_MAP = ["map", "intro", "rooms"];

/** A level's map comes straight after its name. */
export function LevelForm({ path }: { path: Path }) {
  return (
    <GroupForm path={path} common={["name"]} except={UNDER_THE_MAP} isHeaded>
      <LevelMap path={path} />
      {UNDER_THE_MAP.map((key) => (
        <Field key={key} path={[...path, key]} />
      ))}
    </GroupForm>
  );
}
