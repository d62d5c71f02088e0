import "./preview.css";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { type Arranged, arranged } from "./arranging";
import { fileAddress, type Leaf, leafAddress, type Made, type News, type Pile } from "./jobs";

const AT_A_TIME = 120;
const SIDE_STEP = 200; // pixels, so that a resized window asks for few new pictures
const CLOSE_UP_SIDE = 1800;

interface PileProps {
  job: string;
  pile: Pile;
  place: Arranged;
  onOpen: (leaf: Leaf) => void;
}

function PileOfPages({ job, pile, place, onOpen }: PileProps) {
  const [most, setMost] = useState(AT_A_TIME);
  const { columns, width, height } = place;
  const pixels = Math.max(width, height) * Math.max(devicePixelRatio, 2);
  const side = Math.ceil(pixels / SIDE_STEP) * SIDE_STEP;
  const grid = { grid: `auto-flow ${height}px / repeat(${columns}, ${width}px)` };
  return (
    <figure>
      <div class="print-leaves" style={grid}>
        {pile.leaves.slice(0, most).map((leaf, index) => (
          <button
            key={leaf.index}
            type="button"
            style={{ width: `${Math.min(width, height * leaf.shape)}px`, aspectRatio: leaf.shape }}
            aria-label={`Look closer at ${pile.numbered ? "tile" : "page"} ${index + 1}`}
            onClick={() => onOpen(leaf)}
          >
            <img alt="" loading="lazy" src={leafAddress(job, leaf, side)} />
            {pile.numbered && <span>{index + 1}</span>}
          </button>
        ))}
      </div>
      <figcaption>
        {pile.caption}{" "}
        {pile.leaves.length > most && (
          <button type="button" class="link" onClick={() => setMost(most + AT_A_TIME)}>
            Show more
          </button>
        )}
      </figcaption>
    </figure>
  );
}

interface CloseUpProps {
  job: string;
  leaves: Leaf[];
  leaf: Leaf;
  onTurn: (leaf: Leaf | undefined) => void;
}

function CloseUp({ job, leaves, leaf, onTurn }: CloseUpProps) {
  const title = `Page ${leaf.index + 1} of ${leaves.length}`;
  const turn = (by: number) => () => onTurn(leaves.at((leaf.index + by) % leaves.length));
  return (
    <Dialog title={title} class="print-close-up" onClose={() => onTurn(undefined)}>
      <div>
        <button type="button" class="plain" aria-label="Previous page" onClick={turn(-1)}>
          <ChevronLeft />
        </button>
        <img alt={title} src={leafAddress(job, leaf, CLOSE_UP_SIDE)} />
        <button type="button" class="plain" aria-label="Next page" onClick={turn(1)}>
          <ChevronRight />
        </button>
      </div>
    </Dialog>
  );
}

function Piles({ job, made: { piles } }: { job: string; made: Made }) {
  const frame = useRef<HTMLDivElement>(null);
  const [places, setPlaces] = useState<Arranged[]>([]);
  const [open, setOpen] = useState<Leaf>();
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => {
      if (entry) setPlaces(arranged(piles, entry.contentRect));
    });
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  const leaves = piles.flatMap((pile) => pile.leaves);
  return (
    <div class="print-piles" ref={frame}>
      {piles.map((pile, index) => {
        const place = places[index];
        return (
          place && <PileOfPages key={pile.caption} {...{ job, pile, place }} onOpen={setOpen} />
        );
      })}
      {open && <CloseUp job={job} leaves={leaves} leaf={open} onTurn={setOpen} />}
    </div>
  );
}

/** The last pages stay, faded, while the next are made. */
export function Preview({ news }: { news: News }) {
  const last = useRef(news);
  if (news.made) last.current = news;
  const { job, made } = last.current;
  return (
    <section class="print-preview" aria-label="Preview" inert={!news.made}>
      {made?.saves.kind === "html" ? (
        <iframe key={job} title="The web page" sandbox="" src={fileAddress(job, "web")} />
      ) : (
        made && <Piles key={job} job={job} made={made} />
      )}
    </section>
  );
}
