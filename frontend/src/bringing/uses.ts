/** What a file that is brought in could be for, in this dungeon. */
import { isWithin, type Path, type Typed, valueAt } from "../state/paths";

/** What printkit makes of a file. */
export interface Arrival {
  kind: "picture" | "floor" | "tables" | "map" | "dungeon";
  title: string;
  holds: string;
  notes: string[];
}

export interface Target {
  name: string;
  path: Path;
}

export interface Use {
  use: string;
  label: string;
  help: string;
  icon: string;
  /** Where it could go, if there is a choice. */
  among?: { question: string; targets: Target[] };
}

function entries(typed: Typed, path: Path): Target[] {
  const list = valueAt(typed, path);
  return (Array.isArray(list) ? list : []).flatMap((entry, index) => {
    const [number, name] = [valueAt(entry, ["number"]), valueAt(entry, ["name"])];
    const words = [number, name].filter((one) => one && typeof one === "string").join(". ");
    return words ? [{ name: words, path: [...path, index] }] : [];
  });
}

function within(typed: Typed, owners: Target[], key: string): Target[] {
  return owners.flatMap((owner) =>
    entries(typed, [...owner.path, key]).map(({ name, path }) => ({
      name: `${owner.name}: ${name}`,
      path,
    })),
  );
}

function pictureUses(typed: Typed): Use[] {
  const named = entries(typed, ["levels"]);
  const outer = entries(typed, ["rooms"]);
  const rooms = [...outer, ...within(typed, named, "rooms")];
  const levels = outer.length ? [{ name: "The first level", path: [] }, ...named] : named;
  const owners = [...entries(typed, ["monsters"]), ...within(typed, rooms, "scatter")];
  const whichRoom = { question: "Which room?", targets: rooms };
  const uses: Use[] = [
    {
      use: "image",
      label: "A room’s picture",
      help: "Printed with its text",
      icon: "mirror-mirror",
      among: whichRoom,
    },
    {
      use: "floor",
      label: "A room’s floor",
      help: "Under its pieces, and on its tiles",
      icon: "floor-hatch",
      among: whichRoom,
    },
    {
      use: "level-map",
      label: "The level map",
      help: "In place of the drawn one",
      icon: "treasure-map",
      among: { question: "Which level?", targets: levels },
    },
    { use: "handout", label: "A handout", help: "To give to the players", icon: "scroll-unfurled" },
    { use: "cover", label: "The cover", help: "On the front of the zine", icon: "spell-book" },
    {
      use: "icon",
      label: "An icon",
      help: "For a monster or a piece",
      icon: "goblin-head",
      among: { question: "Whose icon?", targets: owners },
    },
  ];
  return uses.filter(({ among }) => !among || among.targets.length);
}

export const AS_NEW: Use = {
  use: "new",
  label: "Open as a new dungeon",
  help: "In a file of its own, to edit",
  icon: "stone-tower",
};
const ADDED: Record<"tables" | "map" | "dungeon", Use> = {
  tables: {
    use: "tables",
    label: "Add to the tables",
    help: "With rows that you can edit",
    icon: "scroll-unfurled",
  },
  map: {
    use: "room",
    label: "Add as a room",
    help: "With its floor, walls and doors",
    icon: "floor-hatch",
  },
  dungeon: {
    use: "level",
    label: "Add as a level",
    help: "With its monsters, tables and handouts",
    icon: "stairs",
  },
};

export function usesOf({ kind }: Arrival, typed: Typed): Use[] {
  if (kind === "picture") return pictureUses(typed);
  if (kind === "floor") return pictureUses(typed).filter(({ use }) => use === "floor");
  return [ADDED[kind], AS_NEW];
}

/** The one that is selected, or else one within what is selected, or else the first. */
export function likeliest(targets: Target[], selected: Path): number {
  const holding = targets.findLastIndex(({ path }) => isWithin(selected, path));
  const room = selected.slice(0, selected.indexOf("rooms") + 2);
  const held = targets.findIndex(({ path }) => isWithin(path, room));
  return holding >= 0 ? holding : Math.max(held, 0);
}
