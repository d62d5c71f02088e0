import "./pages.css";
import { signal } from "@preact/signals";
import { ChevronDown, ChevronRight, Minus, Plus } from "lucide-preact";
import { reading } from "../state/reading";
import { audience } from "../state/selection";
import { PagePicture } from "./PagePicture";
import { isBehind, type PageFacts, type Shown, shown, turnTo } from "./shown";
import { Thumbnails } from "./Thumbnails";
import { ToFix } from "./ToFix";

/** Times the size at which the whole page fits. */
const ZOOMS = [1, 1.5, 2, 3, 4];
const zoomStep = signal(0);

function Zoom() {
  const step = zoomStep.value;
  const zoomTo = (to: number) => () => {
    zoomStep.value = Math.max(0, Math.min(to, ZOOMS.length - 1));
  };
  return (
    <div class="zoom">
      <button type="button" class="plain" aria-label="Zoom out" onClick={zoomTo(step - 1)}>
        <Minus size={16} />
      </button>
      <button type="button" class="plain" title="Fit the whole page" onClick={zoomTo(0)}>
        Fit
      </button>
      <button type="button" class="plain" aria-label="Zoom in" onClick={zoomTo(step + 1)}>
        <Plus size={16} />
      </button>
    </div>
  );
}

function Head({ now, page }: { now: Shown; page: PageFacts }) {
  return (
    <div class="pages-head">
      <div class="sheet-choice">
        <b aria-hidden="true">{now.sheets.find(([name]) => name === now.sheet)?.[1]}</b>
        <ChevronDown size={16} />
        <select
          aria-label="Sheet"
          value={now.sheet}
          onChange={({ currentTarget }) => turnTo(currentTarget.value, 0)}
        >
          {now.sheets.map(([name, title]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </div>
      <p>
        page {now.number + 1} of {now.pages.length} · {page.paper}
      </p>
      <Zoom />
    </div>
  );
}

function NextSheet({ now: { sheet, sheets } }: { now: Shown }) {
  const at = sheets.findIndex(([name]) => name === sheet);
  const [name, title] = sheets[(at + 1) % sheets.length] ?? [];
  if (!name || name === sheet) return null;
  return (
    <button type="button" class="plain next-sheet" onClick={() => turnTo(name, 0)}>
      <span>
        <small>{at + 1 < sheets.length ? "Next sheet" : "First sheet"}</small> <b>{title}</b>
      </span>
      <ChevronRight size={16} />
    </button>
  );
}

function whyNoPages(): [string, string] {
  const isFaulty = reading.value?.faulty;
  if (audience.value === "gm") {
    return isFaulty
      ? ["No pages yet", "They appear as soon as nothing is left to fix."]
      : ["No pages yet", "Add a room, a table or a procedure with a + in the outline."];
  }
  return isFaulty
    ? ["These pages are not ready", "The GM has something to fix first."]
    : ["Nothing for the players yet", "Add a party, or give them a copy of a table or a room."];
}

function NoPages() {
  const [title, advice] = whyNoPages();
  return (
    <div class="no-pages">
      <h2>{title}</h2>
      <p>{advice}</p>
    </div>
  );
}

export function PagePane() {
  const now = shown.value;
  const page = now?.pages[now.number];
  const isTitleAlone = now?.sheets.length === 1 && now.sheet === "rooms" && !now.spots.length;
  return (
    <section id="pages" class="pages" aria-label="Pages" aria-busy={isBehind.value} tabIndex={-1}>
      {now && page && <Head now={now} page={page} />}
      <div
        class="page-desk"
        style={{ "--zoom": ZOOMS[zoomStep.value] }}
        // Once it scrolls, the arrow keys must be able to move it.
        tabIndex={zoomStep.value ? 0 : undefined}
      >
        {now && page && <PagePicture shown={now} page={page} />}
        {now === null && <NoPages />}
      </div>
      <div class="pages-foot">
        {now && now.pages.length > 1 && <Thumbnails shown={now} />}
        {audience.value === "gm" && <ToFix hasPages={!!now} />}
        {now && <NextSheet now={now} />}
        {isTitleAlone && !reading.value?.problems.length && (
          <p>Add a room, a table or a procedure with a + in the outline.</p>
        )}
      </div>
    </section>
  );
}
