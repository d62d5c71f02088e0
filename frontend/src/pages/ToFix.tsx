import { useSignal } from "@preact/signals";
import { opened } from "../state/opened";
import { type Problem, problems, reading } from "../state/reading";
import { selection, view } from "../state/selection";
import { showLine } from "../text/lines";

function goTo(problem: Problem): void {
  if (problem.path) selection.value = [...problem.path];
  const isForText = !reading.peek()?.typed || view.peek() === "text";
  if (isForText && problem.here && opened.peek()?.kind !== "foreign") showLine(problem.line ?? 1);
}

/** Errors come told. Each press leads to the next. */
export function ToFix({ hasPages }: { hasPages: boolean }) {
  const presses = useSignal(0);
  const errors = problems.value.filter(({ severity }) => severity === "error");
  const listed = errors.length ? errors : problems.value;
  const told = listed[Math.max(0, presses.value - 1) % listed.length];
  if (!told) return null;
  const things = listed.length === 1 ? "1 thing" : `${listed.length} things`;
  const isOld = errors.length > 0 && hasPages && told.path !== null;
  return (
    <button
      type="button"
      class={`plain to-fix ${errors.length ? "" : "mild"}`}
      title={told.message}
      onClick={() => goTo(listed[presses.value++ % listed.length] ?? told)}
    >
      <b>
        <span class="problem-badge" aria-hidden="true" />
        {things} to {errors.length ? "fix" : "check"}
      </b>{" "}
      <span>{isOld ? "Until then, the page keeps what last worked." : told.what}</span>
    </button>
  );
}
