import "./problems.css";
import { edit } from "../state/edits";
import type { Path } from "../state/paths";
import type { Problem } from "../state/reading";
import { pathKey, useProblems } from "./problems";

/** What a field's `aria-describedby` names. */
export const notesId = (path: Path) => `problems-${encodeURIComponent(pathKey(path))}`;

export function sentence(words: string): string {
  const stop = /[.?!]$/.test(words) || !words ? "" : ".";
  const startsWithFileName = /^\S+\.\w/.test(words);
  if (startsWithFileName) return words + stop;
  return words.charAt(0).toUpperCase() + words.slice(1) + stop;
}

function placeOf({ here, file, line }: Problem): string {
  return here ? "" : ` In ${file.split(/[\\/]/).at(-1)}${line ? `, line ${line}` : ""}.`;
}

export function ProblemNotes({ problems, id }: { problems: Problem[]; id?: string }) {
  if (problems.length === 0) return null;
  return (
    <div class="problem-notes" id={id}>
      {problems.map((problem) => (
        <div key={problem.message} class={`problem-note ${problem.severity}`} role="alert">
          <span class="problem-sign" aria-hidden="true">
            !
          </span>
          <p>
            <b>{sentence(problem.what ?? problem.message)}</b> {sentence(problem.hint ?? "")}
            {placeOf(problem)}
          </p>
          {problem.mends?.map(({ label, edits }) => (
            <button key={label} type="button" onClick={() => edit(...edits)}>
              {label}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

/** The problems of one value, for a layout that sets them apart from its control. */
export function ProblemsAt({ path }: { path: Path }) {
  return <ProblemNotes problems={useProblems(path)} id={notesId(path)} />;
}
