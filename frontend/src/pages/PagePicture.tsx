import { useEffect, useRef } from "preact/hooks";
import { isWithin, type Path } from "../state/paths";
import { selection } from "../state/selection";
import { openFromPage, type PageFacts, type Shown, type Spot } from "./shown";

const AIR = 2.5;

/** The spots of the nearest thing to the selection that this page shows. */
function marked(spots: Spot[], chosen: Path): Spot[] {
  const holding = spots.filter(({ path }) => isWithin(chosen, path));
  const own = holding.filter(({ isLink }) => !isLink);
  const found = own.length ? own : holding;
  const depth = Math.max(...found.map(({ path }) => path.length));
  return found.filter(({ path }) => path.length === depth);
}

/** Clicks on it are a shortcut: the outline and the forms lead to all the same by keyboard. */
export function PagePicture({ shown, page }: { shown: Shown; page: PageFacts }) {
  const overlay = useRef<SVGSVGElement>(null);
  const [width, height] = page.size;
  const isMap = shown.sheet.startsWith("level-map");
  const marks = marked(shown.spots, selection.value).filter(({ isLink }) => isMap || !isLink);
  const firstMark = marks[0]?.box.join();
  useEffect(() => {
    if (!firstMark) return;
    overlay.current?.querySelector(".marked")?.scrollIntoView({ block: "nearest" });
  }, [firstMark]);

  function open({ target }: MouseEvent) {
    const spot = shown.spots[Number((target as SVGElement).dataset.spot)];
    // A level map stays in view, so that one room after another can be opened from it.
    if (spot) openFromPage(spot.path, !isMap);
    else if (shown.subject) openFromPage(shown.subject, false);
  }

  return (
    <div class="page-picture" style={{ "--shape": width / height }}>
      <img src={shown.picture} alt={`${page.title}, page ${shown.number + 1}`} />
      <svg ref={overlay} viewBox={`0 0 ${width} ${height}`} aria-hidden="true" onClick={open}>
        {shown.spots.map((spot, index) => {
          const [x, y, across, down] = spot.box;
          return (
            <rect
              key={`${spot.path} ${spot.box}`}
              class={marks.includes(spot) ? "marked" : ""}
              data-spot={index}
              data-path={spot.path.join("/")}
              x={x - AIR}
              y={y - AIR}
              width={across + 2 * AIR}
              height={down + 2 * AIR}
              rx={Math.abs(across - down) < 1 && spot.path.includes("scatter") ? across : AIR}
            />
          );
        })}
      </svg>
    </div>
  );
}
