import { selection } from "../state/selection";
import { typed } from "../state/typed";
import { description, formAt } from "./description";
import { GroupForm } from "./GroupForm";
import { LAYOUTS } from "./layouts";
import { ProblemsAt } from "./ProblemNotes";
import { pathKey } from "./problems";

export function FormView() {
  if (!description.value || typed.value === undefined) return null;
  const chosen = selection.value;
  const isInLevel = chosen[0] === "levels" && chosen[2] === "rooms";
  const path = chosen.slice(0, isInLevel ? 4 : 2);
  const Layout = LAYOUTS[formAt(path)?.name ?? ""];
  return (
    <div class="form" key={pathKey(path)}>
      <ProblemsAt path={path} />
      {Layout ? <Layout path={path} /> : <GroupForm path={path} isHeaded />}
    </div>
  );
}
