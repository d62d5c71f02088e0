import { Download, Printer } from "lucide-preact";
import { sentence } from "../forms/ProblemNotes";
import { fileAddress, type Job, type Made, type News } from "./jobs";
import { soMany } from "./offer";

function saveWords({ saves: { kind, count } }: Made): string {
  if (count > 1) return `Save ${soMany(count, "file")}`;
  return `Save ${kind === "html" ? "web page" : kind.toUpperCase()}`;
}

function save(job: string): void {
  const link = document.createElement("a");
  link.href = fileAddress(job, "save");
  link.download = "";
  link.click();
}

function Words({ news }: { news: News }) {
  const { made, misuse, state, done, job } = news;
  if (made) {
    return (
      <>
        <b>{made.headline}</b>
        <p>
          {made.advice}
          {made.also.map((words) => (
            <a key={words} href={fileAddress(job, words)} target="_blank" rel="noreferrer">
              {words}
            </a>
          ))}
        </p>
      </>
    );
  }
  if (misuse) return <b>{sentence(misuse.message)}</b>;
  if (state !== "working")
    return <b>{state === "stopped" ? "Stopped." : "Nothing is made yet."}</b>;
  return (
    <>
      <b>Making the pages…</b>
      {done ? (
        <progress key="known" aria-label="Progress" value={done} />
      ) : (
        <progress aria-label="Progress" />
      )}
    </>
  );
}

function Buttons({ job: { news, cancel, again } }: { job: Job }) {
  const { made, state, job } = news;
  if (!made) {
    const isWorking = state === "working";
    return (
      state !== "done" && (
        <button type="button" onClick={isWorking ? cancel : again}>
          {isWorking ? "Cancel" : "Make it again"}
        </button>
      )
    );
  }
  const print = () => window.open(fileAddress(job, "print"), "_blank", "noreferrer");
  return (
    <>
      <button type="button" class={made.sheets ? "" : "print"} onClick={() => save(job)}>
        <Download size={18} /> {saveWords(made)}
      </button>
      {made.sheets > 0 && (
        <button type="button" class="print" onClick={print}>
          <Printer size={18} /> Print {soMany(made.sheets, "sheet")}
        </button>
      )}
    </>
  );
}

export function Outcome({ job }: { job: Job }) {
  return (
    <div class="print-outcome">
      <div role="status">
        <Words news={job.news} />
      </div>
      <Buttons job={job} />
    </div>
  );
}
