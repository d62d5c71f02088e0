import "./studio.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Bringing } from "../bringing/Bringing";
import { isAtStart } from "../bringing/going";
import { StartScreen } from "../bringing/StartScreen";
import { loadDescription } from "../forms/description";
import { FormView } from "../forms/FormView";
import { Outline } from "../outline/Outline";
import { PagePane } from "../pages/PagePane";
import { followPages } from "../pages/shown";
import { connection } from "../server/api";
import { opened } from "../state/opened";
import { followText } from "../state/reading";
import { audience, view } from "../state/selection";
import { openInTextIfNoForms, TextView } from "../text/TextView";
import { Bar } from "./Bar";
import { goToColumn, listenForKeys } from "./keys";
import { Notices } from "./Notices";

function SkipLinks() {
  const places = [
    ["outline", "the outline"],
    ["editing", view.value === "forms" ? "the form" : "the text"],
    ["pages", "the pages"],
  ] as const;
  return (
    <nav class="skip-links" aria-label="Columns">
      {places.map(([id, name]) => (
        <button key={id} type="button" aria-keyshortcuts="F6" onClick={() => goToColumn(id)}>
          Skip to {name}
        </button>
      ))}
    </nav>
  );
}

function ForTheGm() {
  return (
    <>
      <Outline />
      <main id="editing" tabIndex={-1}>
        {view.value === "forms" ? <FormView /> : <TextView />}
      </main>
      <PagePane />
    </>
  );
}

function ForThePlayers() {
  useLayoutEffect(() => {
    document.title = "Players · printkit";
  }, []);
  return (
    <main>
      <h1 class="unseen">The players' pages</h1>
      <PagePane />
    </main>
  );
}

function Workspace() {
  useEffect(followPages, []);
  useEffect(listenForKeys, []);
  const isGm = audience.value === "gm";
  return (
    <div class={isGm ? "studio" : "studio for-players"}>
      {isGm && <SkipLinks />}
      <Bar />
      {isGm ? <ForTheGm /> : <ForThePlayers />}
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
      <Bringing
        canAdd={!hasNoFile && audience.value === "gm" && opened.value?.kind !== "foreign"}
      />
      {(hasNoFile || audience.value === "gm") && <Notices />}
    </>
  );
}
