/** A room's form. Keys that have no place of their own here lie under "More options". */
import "./room.css";
import { Plus } from "lucide-preact";
import { useOpen } from "../forms/Disclosure";
import { Field } from "../forms/Field";
import { focusOn } from "../forms/focus";
import { GroupForm } from "../forms/GroupForm";
import { useRoomFacts } from "../maps/facts";
import type { Path } from "../state/paths";
import { typedAt } from "../state/typed";
import { Exits } from "./Exits";
import { Pieces } from "./Pieces";
import { RoomHead } from "./RoomHead";

const LAID_OUT = ["name", "shape", "size", "text", "secret", "exits", "doors", "scatter"];

export function RoomForm({ path }: { path: Path }) {
  const facts = useRoomFacts(path) ?? undefined;
  const secret = [...path, "secret"];
  const [isOpen] = useOpen([secret], typedAt(secret) !== undefined);
  const hasSecret = isOpen || typedAt(secret) !== undefined;
  const addSecret = (
    <button type="button" class="link" onClick={() => focusOn(secret)}>
      <Plus size={16} /> Add a secret
    </button>
  );
  return (
    <div class="room">
      <RoomHead path={path} facts={facts} />
      <Field path={[...path, "text"]} aside={hasSecret ? "" : addSecret} />
      {hasSecret && <Field path={secret} aside="For your eyes only" />}
      <Exits path={path} facts={facts} />
      <Pieces path={path} facts={facts} />
      <GroupForm path={path} except={LAID_OUT} common={["monsters", "treasure"]} />
    </div>
  );
}
