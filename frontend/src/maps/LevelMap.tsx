/** The map in a level's form, or in the dungeon's when it has rooms of its own. */
import "./level.css";
import { ArrowRight, Dice3, PinOff, WandSparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { pathKey } from "../forms/problems";
import { edit } from "../state/edits";
import type { Path } from "../state/paths";
import { reading } from "../state/reading";
import { selection } from "../state/selection";
import { typedAt } from "../state/typed";
import { type LevelFacts, useLevelFacts } from "./facts";
import { LevelPicture } from "./LevelPicture";
import { LevelPlan } from "./LevelPlan";

const ADVICE = {
  none: "There is none yet. printkit draws one once exits lead from room to room.",
  given: "Placed by hand. Drag a room to move it.",
  drafted: "Drawn by printkit from the rooms’ exits. Drag a room to move it.",
  arranged: "Arranged by you. Drag a room to move it, and its corridors follow.",
  diagram: "A diagram arranges itself. To move rooms by hand, make it a floor plan.",
  picture: "Drag each room’s number to its place on your picture.",
};

function Actions({ path, facts }: { path: Path; facts: LevelFacts }) {
  const map = [...path, "map"];
  const reroll = Number(typedAt([...map, "reroll"])) || 0;
  const set = (key: string, value: string) => edit({ op: "set", path: [...map, key], value });
  if (facts.release.length) {
    return (
      <button
        type="button"
        class="link"
        disabled={reading.value?.faulty}
        onClick={() => edit(...facts.release)}
      >
        <WandSparkles size={16} /> Let printkit draw it
      </button>
    );
  }
  if (facts.style === "given" || facts.style === "picture") return null;
  return (
    <>
      {facts.style === "diagram" && (
        <button type="button" class="link" onClick={() => set("style", "plan")}>
          Make it a floor plan
        </button>
      )}
      <button type="button" class="link" onClick={() => set("reroll", String(reroll + 1))}>
        <Dice3 size={16} /> Rearrange
      </button>
    </>
  );
}

function NoMap() {
  return (
    <div class="level-map wide">
      <header>
        <h3>Level map</h3>
      </header>
      <p>{ADVICE.none}</p>
    </div>
  );
}

export function LevelMap({ path }: { path: Path }) {
  const facts = useLevelFacts(path);
  const [index, setIndex] = useState<number>();
  if (facts === undefined) return null;
  if (facts === null) return <NoMap />;
  const chosen = facts.rooms.find((room) => room.index === index && room.path.length);
  const props = { path, facts, chosen, choose: (room: { index: number }) => setIndex(room.index) };
  return (
    <section class="level-map wide" aria-label="Level map" data-path={pathKey([...path, "map"])}>
      <header>
        <h3>Level map</h3>
        <Actions path={path} facts={facts} />
      </header>
      <p>{ADVICE[facts.release.length ? "arranged" : facts.style]}</p>
      {facts.picture ? (
        <LevelPicture {...props} picture={facts.picture} />
      ) : (
        <LevelPlan {...props} />
      )}
      <footer>
        {chosen?.at && facts.picture && !reading.value?.faulty && (
          <button
            type="button"
            class="link"
            onClick={() => edit({ op: "remove", path: [...chosen.path, "pin"] })}
          >
            <PinOff size={16} /> Take {chosen.number} off the map
          </button>
        )}
        {chosen && (
          <button
            type="button"
            class="link"
            onClick={() => {
              selection.value = chosen.path;
            }}
          >
            Open {chosen.name || `room ${chosen.number}`} <ArrowRight size={16} />
          </button>
        )}
      </footer>
    </section>
  );
}
