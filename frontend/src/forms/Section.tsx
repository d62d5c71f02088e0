import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Path } from "../state/paths";
import { ProblemsAt } from "./ProblemNotes";
import { pathKey } from "./problems";

interface Props {
  path: Path;
  title: string;
  help?: string;
  /** Headed like a field, with no rule. */
  isMinor?: boolean;
  buttons?: ComponentChildren;
  children?: ComponentChildren;
}

/** A list or a table under its heading, with its buttons at the right. */
export function Section({ path, title, help, isMinor, buttons, children }: Props) {
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a legend cannot share its line with buttons
    <div
      class={`section wide ${isMinor ? "minor" : ""}`}
      role="group"
      aria-labelledby={id}
      data-path={pathKey(path)}
    >
      <div class="section-head">
        {isMinor ? <b id={id}>{title}</b> : <h2 id={id}>{title}</h2>}
        <div>{buttons}</div>
      </div>
      {help && <p class="help">{help}</p>}
      <ProblemsAt path={path} />
      {children}
    </div>
  );
}
