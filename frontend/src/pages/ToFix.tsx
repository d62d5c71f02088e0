import { useRef } from "preact/hooks";
import { opened } from "../state/opened";
import { type Problem, problems, reading } from "../state/reading";
import { selection, view } from "../state/selection";
import { showLine } from "../text/lines";

function goTo(problem: Problem): void {
  if (problem.path) selection.value = [...problem.path];
  const isForText = !reading.peek()?.typed || view.peek() === "text";
  if (isForText && problem.here && opened.peek()?.kind !== "foreign") showLine(problem.line ?? 1);
}

/** Errors come first. Each press leads to the next. */
export function ToFix({ hasPages }: { hasPages: boolean }) {
  const presses = useRef(0);
  const errors = problems.value.filter(({ severity }) => severity === "error");
  const listed = errors.length ? errors : problems.value;
  const [first] = listed;
  if (!first) return null;
  const things = listed.length === 1 ? "1 thing" : `${listed.length} things`;
  const isOld = errors.length > 0 && hasPages && first.path !== null;
  return (
    <button
      type="button"
      class={`plain to-fix ${errors.length ? "" : "mild"}`}
      title={first.message}
      onClick={() => goTo(listed[presses.current++ % listed.length] ?? first)}
    >
      <b>
        <span class="problem-badge" aria-hidden="true" />
        {things} to {errors.length ? "fix" : "check"}
      </b>{" "}
      <span>{isOld ? "Until then, the page keeps what last worked." : first.what}</span>
    </button>
  );
}
