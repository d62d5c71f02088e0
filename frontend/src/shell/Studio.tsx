import "./studio.css";
import { useEffect } from "preact/hooks";
import { StartScreen } from "../bringing/StartScreen";
import { loadDescription } from "../forms/description";
import { FormView } from "../forms/FormView";
import { Outline } from "../outline/Outline";
import { PagePane } from "../pages/PagePane";
import { connection } from "../server/api";
import { opened } from "../state/opened";
import { followText } from "../state/reading";
import { audience, view } from "../state/selection";
import { TextView } from "../text/TextView";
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
  useEffect(loadDescription, [connection.value]);
  const hasNoFile = opened.value === null || opened.value?.version === "";
  return (
    <>
      {hasNoFile ? <StartScreen /> : opened.value && <Workspace />}
      <Notices />
    </>
  );
}
