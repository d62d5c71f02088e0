/** Strips at the foot of the window. They never take the focus, as the user may be typing. */
import "./alerts.css";
import type { ComponentChildren } from "preact";
import { sentence } from "../forms/ProblemNotes";
import { connection } from "../server/api";
import { mention, tellOf } from "../state/notices";
import { opened } from "../state/opened";
import { letGo, refused } from "../state/refused";
import { audience } from "../state/selection";
import { draftFault } from "./drafts";
import type { Clash } from "./merging";
import { otherDrafts, restore, restoredFrom } from "./restoring";
import { choose, discard, downloadCopy, save, saveFault } from "./saving";
import { inTurn, isChanged, standing } from "./standing";
import { restartCommand } from "./watching";

interface Props {
  title: string;
  /** It is news, and nothing is wrong. */
  calm?: boolean;
  actions?: Record<string, () => void>;
  children: ComponentChildren;
}

function Alert({ title, calm, actions = {}, children }: Props) {
  return (
    <div class={calm ? "keeping-alert calm" : "keeping-alert"} role={calm ? "status" : "alert"}>
      <div>
        <b>{title}</b> {children}
      </div>
      {Object.entries(actions).map(([label, act]) => (
        <button key={label} type="button" onClick={act}>
          {label}
        </button>
      ))}
    </div>
  );
}

const copy = (words: string) =>
  navigator.clipboard.writeText(words).then(() => mention("Copied."), tellOf);

function Away() {
  // The command names the file, which may give something away.
  if (audience.value === "players") {
    return <Alert title="printkit has stopped.">Choose GM to see how to carry on.</Alert>;
  }
  const command = restartCommand.value;
  const kept = isChanged.value && "What you type is kept in this browser. ";
  if (connection.value === "stopped") {
    return (
      <Alert
        title="printkit has stopped."
        actions={command ? { "Copy the command": () => copy(command) } : {}}
      >
        {kept}To carry on, run this in a terminal: <code>{command || "printkit preview"}</code>
      </Alert>
    );
  }
  return (
    <Alert title="This tab's address is out of date.">
      {kept}Open the whole address that printkit printed in the terminal.
      {command && (
        <>
          {" "}
          If that is for another dungeon, stop it with Ctrl+C and run: <code>{command}</code>
        </>
      )}
    </Alert>
  );
}

function Clashing({ name, clashes }: { name: string; clashes: Clash[] }) {
  return (
    <Alert
      title={`${name} was changed elsewhere, in a place that you changed too.`}
      actions={{ "Keep mine": () => choose("mine"), "Use the other": () => choose("theirs") }}
    >
      The version that you do not choose is kept as a copy.
      <details>
        <summary>Compare them</summary>
        <table>
          <thead>
            <tr>
              <th>Line</th>
              <th>Mine</th>
              <th>The other</th>
            </tr>
          </thead>
          <tbody>
            {clashes.map(({ line, mine, theirs }) => (
              <tr key={line}>
                <td>{line}</td>
                <td>{mine || <i>removed</i>}</td>
                <td>{theirs || <i>removed</i>}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </Alert>
  );
}

function Restored({ time }: { time: number }) {
  const when = new Date(time).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });
  const actions = { "Discard them": discard, "Carry on": () => (restoredFrom.value = null) };
  return (
    <Alert calm title="Your unsaved changes are back." actions={actions}>
      You made them on {when}.
    </Alert>
  );
}

function OtherDrafts() {
  const { open, left } = otherDrafts.value;
  if (left) {
    const bring = () => inTurn(restore).catch(tellOf);
    const actions = isChanged.value ? undefined : { "Bring them back": bring };
    return (
      <Alert calm title="A tab that is now closed left unsaved changes." actions={actions}>
        {isChanged.value && "Save here first, and you can bring them back too."}
      </Alert>
    );
  }
  return open ? (
    <Alert calm title="Another tab has unsaved changes to this dungeon.">
      They will show here once you save them there.
    </Alert>
  ) : null;
}

function RefusedTyping() {
  return refused.value.map(({ field, words, why }) => (
    <Alert
      key={field.join()}
      title="What you typed is not in the dungeon:"
      actions={{ "Copy it": () => copy(words), "Let it go": () => letGo(field) }}
    >
      {sentence(why)} <q>{words}</q>
    </Alert>
  ));
}

function FileAlerts({ name }: { name: string }) {
  const now = standing.value;
  const restored = restoredFrom.value;
  return (
    <>
      {restored !== null && now.is !== "clashing" && <Restored time={restored} />}
      <OtherDrafts />
      <RefusedTyping />
      {now.is === "clashing" && <Clashing name={name} clashes={now.clashes} />}
      {now.is === "missing" && (
        <Alert title={`${name} has been moved or deleted.`} actions={{ "Save it again": save }}>
          The whole dungeon is still here.
        </Alert>
      )}
      {saveFault.value && (isChanged.value || now.is !== "in step") && (
        <Alert title="Not saved:" actions={{ "Download a copy": downloadCopy }}>
          {sentence(saveFault.value)}
        </Alert>
      )}
      {draftFault.value && (
        <Alert title="Only this browser holds your changes:">{sentence(draftFault.value)}</Alert>
      )}
    </>
  );
}

export function Alerts() {
  const file = opened.value;
  const isLive = connection.value === "live";
  return (
    <section class="keeping-alerts" aria-label="Your file">
      {!isLive && <Away />}
      {isLive && !!file?.version && audience.value === "gm" && <FileAlerts name={file.name} />}
    </section>
  );
}
