/** Each problem is shown once: by the innermost part on screen that holds its value. */
import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { isWithin, type Path } from "../state/paths";
import { type Problem, problems } from "../state/reading";

export const pathKey = (path: Path) => JSON.stringify(path);

const onScreen = new Map<string, number>();
const changes = signal(0);
let isChanging = false;

function count(key: string, by: number): void {
  onScreen.set(key, (onScreen.get(key) ?? 0) + by);
  if (isChanging) return;
  // A table brings hundreds of fields at once, so they are counted together.
  isChanging = true;
  queueMicrotask(() => {
    isChanging = false;
    changes.value++;
  });
}

const homes = computed(() => {
  changes.value;
  const found = new Map<Problem, string>();
  for (const problem of problems.value) {
    const path = problem.path ?? [];
    const outward = path.map((_, cut) => pathKey(path.slice(0, path.length - cut)));
    const home = outward.find((key) => onScreen.get(key));
    if (home) found.set(problem, home);
  }
  return found;
});

export const isHomeless = (problem: Problem) => !homes.value.has(problem);

/** Those at these paths, and those within them that nothing further in shows. */
export function useProblems(...paths: Path[]): Problem[] {
  const keys = paths.map(pathKey);
  useLayoutEffect(() => {
    for (const key of keys) count(key, 1);
    return () => {
      for (const key of keys) count(key, -1);
    };
  }, [keys.join()]);
  if (problems.value.length === 0) return [];
  return [...homes.value].filter(([, home]) => keys.includes(home)).map(([problem]) => problem);
}

export function problemsWithin(path: Path): Problem[] {
  return problems.value.filter((problem) => problem.path && isWithin(problem.path, path));
}

export const hasError = (found: Problem[]) => found.some((one) => one.severity === "error");
