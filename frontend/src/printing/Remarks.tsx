import { Check, TriangleAlert } from "lucide-preact";
import { sentence } from "../forms/ProblemNotes";
import { asTheFormsSay } from "./Hindrances";
import type { Made } from "./jobs";
import { soMany } from "./offer";

const FILES: Record<string, string> = { "zine-cover": "Cover: ", "zine-interior": "Inside: " };

/** Warnings, a shop's checks and credits. Those that ask for a look come first. */
export function Remarks({ made: { warnings, findings, credits } }: { made: Made }) {
  const checks = (sound: boolean) =>
    findings
      .filter((one) => one.sound === sound)
      .map(({ file, topic, text }) => `${FILES[file] ?? ""}${topic}, ${text}`);
  const doubts = [
    ...new Set([...checks(false), ...warnings.map((one) => asTheFormsSay(one).words)]),
  ];
  const passed = checks(true);
  if (doubts.length + passed.length + credits.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="print-remarks" aria-label="Before you print" tabIndex={0}>
      {doubts.map((doubt) => (
        <p key={doubt}>
          <TriangleAlert size={16} /> {sentence(doubt)}
        </p>
      ))}
      {passed.length > 0 && (
        <details>
          <summary>{soMany(passed.length, "check")} for the shop passed</summary>
          {passed.map((check) => (
            <p key={check}>
              <Check size={16} /> {sentence(check)}
            </p>
          ))}
        </details>
      )}
      {credits.length > 0 && <p>If you publish it, credit: {credits.join(" ")}</p>}
    </section>
  );
}
