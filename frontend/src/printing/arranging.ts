/** Fitting piles of pages side by side, as large as the preview allows. Lengths are pixels. */
import type { Pile } from "./jobs";

const GAP = 8;
const BETWEEN_PILES = 24;
const CAPTION = 28;
const SHARE = 0.4; // of the width, at most, for a pile that others follow
/** Pages that would be smaller than this scroll instead. */
const LEAST_SIDE = 96;

export interface Space {
  width: number;
  height: number;
}

export interface Arranged {
  columns: number;
  /** Of each page's cell. */
  width: number;
  height: number;
}

function commonShape({ leaves }: Pile): number {
  const shapes = leaves.map((leaf) => leaf.shape).sort((one, other) => one - other);
  return shapes[Math.floor((shapes.length - 1) / 2)] ?? 1;
}

function leastHeight(pile: Pile): number {
  // Tiles are worth seeing all at once, as they will lie.
  const side = pile.columns ? LEAST_SIDE / 2 : LEAST_SIDE;
  return Math.ceil(side / Math.max(1, commonShape(pile)));
}

function inColumns(pile: Pile, columns: number, space: Space): Arranged {
  const shape = commonShape(pile);
  const rows = Math.ceil(pile.leaves.length / columns);
  const across = (space.width - GAP * (columns - 1)) / columns;
  const down = (space.height - CAPTION - GAP * (rows - 1)) / rows;
  const height = Math.floor(Math.min(across / shape, Math.max(down, leastHeight(pile))));
  return { columns, width: Math.floor(height * shape), height };
}

function fitted(pile: Pile, space: Space): Arranged {
  if (pile.columns) return inColumns(pile, pile.columns, space);
  const most = Math.floor((space.width + GAP) / (leastHeight(pile) * commonShape(pile) + GAP));
  let best = inColumns(pile, 1, space);
  for (let columns = 2; columns <= Math.min(most, pile.leaves.length); columns++) {
    const tried = inColumns(pile, columns, space);
    if (tried.height > best.height || best.height === leastHeight(pile)) best = tried;
  }
  return best;
}

export function arranged(piles: Pile[], space: Space): Arranged[] {
  let left = space.width - BETWEEN_PILES * (piles.length - 1);
  return piles.map((pile, index) => {
    const isLast = index === piles.length - 1;
    const one = fitted(pile, { height: space.height, width: isLast ? left : left * SHARE });
    left -= one.columns * (one.width + GAP) - GAP;
    return one;
  });
}
