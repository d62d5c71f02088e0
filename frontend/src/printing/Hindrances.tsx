/** Why something cannot be made yet, and the way to what would mend that. */
import { sentence } from "../forms/ProblemNotes";
import { opened } from "../state/opened";
import type { Path } from "../state/paths";
import { problems, reading } from "../state/reading";
import { audience, selection, view } from "../state/selection";
import type { Fault, Job } from "./jobs";
import { type Card, soMany } from "./offer";

const canLead = () => audience.value === "gm" && opened.value?.kind !== "foreign";

function leadTo(path: Path | null | undefined): void {
  if (path) selection.value = [...path];
  if (!reading.peek()?.typed) view.value = "text";
}

export function Lacking({ card, onClose }: { card: Card; onClose: () => void }) {
  const go = () => {
    onClose();
    leadTo(card.added_at);
  };
  return (
    <div class="print-notice" role="status">
      <h3>This dungeon has nothing for that yet</h3>
      <p>{card.lacking}</p>
      {canLead() && (
        <button type="button" class="chief" onClick={go}>
          Take me there
        </button>
      )}
    </div>
  );
}

/** The forms have their own words for the problems that reading the text finds. */
export function asTheFormsSay({ message, line }: Fault): { words: string; path?: Path | null } {
  const known = problems.value.find((one) => one.message === message && one.line === line);
  // A text that cannot be parsed has no paths, and its problems are shown in the Text view.
  if (!reading.value?.typed) return { words: sentence(message), path: null };
  if (known) return { words: `${sentence(known.what)} ${sentence(known.hint)}`, path: known.path };
  // What is wrong with a whole run is reported at the dungeon's first line.
  const above = reading.value?.lines.filter(([, start]) => line !== null && start < line);
  const own = reading.value?.lines.filter(([, start]) => start === line).at(-1);
  return { words: sentence(message), path: above?.length ? (own ?? above.at(-1))?.[0] : undefined };
}

function Errors({ errors, onClose }: { errors: Fault[]; onClose: () => void }) {
  if (audience.value === "players") return <h3>The GM has something to fix first</h3>;
  return (
    <>
      <h3>{soMany(errors.length, "thing")} to fix first</h3>
      {errors.map((error) => {
        const { words, path } = asTheFormsSay(error);
        const go = () => {
          onClose();
          leadTo(path);
        };
        return (
          <div key={`${error.line} ${error.message}`} class="problem-note">
            <p>{words}</p>
            {canLead() && path !== undefined && (
              <button type="button" onClick={go}>
                Show me
              </button>
            )}
          </div>
        );
      })}
    </>
  );
}

export function Trouble({ job, onClose }: { job: Job; onClose: () => void }) {
  const { errors, failure = "it was stopped" } = job.news;
  return (
    <div class="print-notice" role="alert">
      {errors ? (
        <Errors errors={errors} onClose={onClose} />
      ) : (
        <>
          <h3>That could not be made</h3>
          <p>{sentence(failure)}</p>
          <button type="button" onClick={job.again}>
            Try again
          </button>
        </>
      )}
    </div>
  );
}
