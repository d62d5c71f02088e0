import "./printing.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../controls/Dialog";
import { isSame } from "../state/paths";
import { reading } from "../state/reading";
import { audience, selection } from "../state/selection";
import { text } from "../state/text";
import { Cards } from "./Cards";
import { Lacking, Trouble } from "./Hindrances";
import { type News, useJob } from "./jobs";
import { Options } from "./Options";
import { Outcome } from "./Outcome";
import { type Card, choose, valuesOf } from "./offer";
import { Preview } from "./Preview";
import { Remarks } from "./Remarks";

function selectedRoomsLine(): number | undefined {
  const path = selection.peek();
  const rooms = path.lastIndexOf("rooms");
  if (rooms < 0 || path.length <= rooms + 1) return undefined;
  const room = path.slice(0, rooms + 2);
  return reading.peek()?.lines.find(([one]) => isSame(one, room))?.[1];
}

const asked = () => ({ text: text.value, audience: audience.value });

function Making({ card, onClose }: { card: Card; onClose: () => void }) {
  const values = valuesOf(card);
  const job = useJob("print-make", { ...asked(), card: card.name, values });
  const { news } = job;
  return (
    <>
      <div class="print-body">
        <Options card={card} values={values} misuse={news.misuse} />
        <div class="print-result">
          {news.errors || news.failure ? (
            <Trouble job={job} onClose={onClose} />
          ) : (
            <Preview news={news} />
          )}
          {news.made && <Remarks made={news.made} />}
        </div>
      </div>
      <Outcome job={job} />
    </>
  );
}

function Offered({ news, cards, onClose }: { news: News; cards: Card[]; onClose: () => void }) {
  const [name, setName] = useState(news.room ? "map" : "");
  useLayoutEffect(() => {
    if (news.room) choose("map", "room", news.room);
  }, []);
  const card = cards.find((one) => one.name === name) ?? cards[0];
  if (!card) return null;
  return (
    <>
      {cards.length > 1 && <Cards cards={cards} news={news} chosen={card} onChoose={setName} />}
      {card.lacking ? (
        <Lacking card={card} onClose={onClose} />
      ) : (
        <Making key={card.name} card={card} onClose={onClose} />
      )}
    </>
  );
}

export function PrintDialog({ onClose }: { onClose: () => void }) {
  const [line] = useState(selectedRoomsLine);
  const job = useJob("print-cards", { ...asked(), line });
  const { news } = job;
  const isWaiting = !news.cards && news.state === "working";
  return (
    <Dialog
      title="Print and export"
      aside={audience.value === "gm" ? "What would you like to make?" : undefined}
      class="printing"
      onClose={onClose}
    >
      {news.cards && <Offered news={news} cards={news.cards} onClose={onClose} />}
      {isWaiting && (
        <div class="print-notice" role="status">
          <p>Looking through the dungeon…</p>
          <progress aria-label="Progress" />
        </div>
      )}
      {!news.cards && !isWaiting && <Trouble job={job} onClose={onClose} />}
    </Dialog>
  );
}
