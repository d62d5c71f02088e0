import "./cards.css";
import { Check, Plus } from "lucide-preact";
import { leafAddress, type News } from "./jobs";
import { type Card, soMany } from "./offer";

const PICTURE_SIDE = 320;

interface Props {
  cards: Card[];
  news: News;
  chosen: Card;
  onChoose: (name: string) => void;
}

export function Cards({ cards, news, chosen, onChoose }: Props) {
  return (
    <div class="print-cards" role="radiogroup" aria-label="What to make">
      {cards.map((card) => {
        const { leaves = [], pages = 0 } = news.samples?.[card.name] ?? {};
        const blurb = `${card.blurb}${pages ? `: ${soMany(pages, "page")}` : ""}.`;
        return (
          <label key={card.name} class={card.lacking ? "lacking" : ""} data-card={card.name}>
            <input
              type="radio"
              name="print-card"
              checked={card === chosen}
              onChange={() => onChoose(card.name)}
            />
            <span class="print-card-picture">
              {leaves.map((leaf) => (
                <img key={leaf.index} alt="" src={leafAddress(news.job, leaf, PICTURE_SIDE)} />
              ))}
              {card.lacking && <Plus size={32} />}
            </span>
            <b>{card.title}</b> <small>{card.lacking ? "Nothing for this yet." : blurb}</small>
            {card === chosen && <Check class="print-card-tick" size={26} strokeWidth={3} />}
          </label>
        );
      })}
    </div>
  );
}
