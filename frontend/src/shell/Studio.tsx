import "./studio.css";
import { useEffect } from "preact/hooks";
import { Bringing } from "../bringing/Bringing";
import { isAtStart } from "../bringing/going";
import { StartScreen } from "../bringing/StartScreen";
import { loadDescription } from "../forms/description";
import { FormView } from "../forms/FormView";
import { Outline } from "../outline/Outline";
import { PagePane } from "../pages/PagePane";
import { connection } from "../server/api";
import { opened } from "../state/opened";
import { followText } from "../state/reading";
import { audience, view } from "../state/selection";
import { openInTextIfNoForms, TextView } from "../text/TextView";
import { Bar } from "./Bar";
import { Notices } from "./Notices";

function Workspace() {
  if (audience.value === "players") {
    return (
      <div class="studio for-players">
        <Bar />
        <main>
          <PagePane />
        </main>
      </div>
    );
  }
  return (
    <div class="studio">
      <Bar />
      <Outline />
      <main>{view.value === "forms" ? <FormView /> : <TextView />}</main>
      <PagePane />
    </div>
  );
}

export function Studio() {
  useEffect(followText, []);
  useEffect(openInTextIfNoForms, [opened.value?.kind]);
  useEffect(loadDescription, [connection.value]);
  const hasNoFile = isAtStart || opened.value === null || opened.value?.version === "";
  return (
    <>
      {hasNoFile ? <StartScreen /> : opened.value && <Workspace />}
      <Bringing canAdd={!hasNoFile && opened.value?.kind !== "foreign"} />
      <Notices />
    </>
  );
}
