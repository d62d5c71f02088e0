/** What printkit knows of a room or a level, beyond what is typed. Measures are in squares. */
import { useEffect, useState } from "preact/hooks";
import { address, get } from "../server/api";
import type { Edit } from "../state/edits";
import type { Path } from "../state/paths";
import { reading } from "../state/reading";

export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

export interface Sketched {
  kind: string;
  outline: string;
}

export interface Picture {
  sum: string;
  width: number;
  height: number;
}

export interface Floor {
  width: number;
  height: number;
  centre: Point;
  ruled: boolean;
  cave: boolean;
  picture: Picture | null;
  /** The floor's own outline is the first. */
  sketch: Sketched[];
}

export interface Copy {
  at: Point;
  facing: number;
  square: string;
  letter: string;
  /** Where its middle is within a square, when it covers whole squares. */
  offsets: Point;
}

export interface Piece {
  name: string;
  icon: string;
  kind: string;
  hidden: boolean;
  width: number;
  depth: number;
  round: boolean;
  anywhere: boolean;
  copies: Copy[];
  twins: Copy[];
}

export interface KeyedRoom {
  /** What an exit calls it. */
  to: string;
  number: string;
  name: string;
  level: string;
  path: Path;
}

/** A door or an exit where it is typed. It leads to a room's index, or else outside. */
export interface Way {
  path: Path;
  to: number | null;
}

export interface RoomFacts {
  index: number;
  number: string;
  level: string;
  /** What a square stands for, such as 5 ft. */
  square: string;
  /** These two are of the whole dungeon. */
  rooms: KeyedRoom[];
  ways: Way[];
  /** Its own, though they may be typed in the room at their other end. */
  exits: { to: number | null; side: string; kind: string; typedAt: Path }[];
  floor: Floor | null;
  pieces: Piece[];
}

export interface RoomOnLevel {
  index: number;
  path: Path;
  number: string;
  name: string;
  /** Its north-west corner, or on a picture its pin, in shares of the picture. */
  at: Point | null;
  size: Point | null;
  round: boolean;
}

export interface LevelFacts {
  style: "given" | "drafted" | "diagram" | "picture";
  rooms: RoomOnLevel[];
  picture: Picture | null;
  sketch: Sketched[];
  extent: Box;
  /** The edits that would leave it all to printkit again. */
  release: Edit[];
}

function useFacts<Facts>(route: string, path: Path): Facts | null | undefined {
  const [known, setKnown] = useState<{ of: string; facts: Facts | null }>();
  const of = JSON.stringify(path);
  useEffect(() => {
    let isWanted = true;
    get<{ facts: Facts | null }>(route, { path: of }).then(
      ({ facts }) => isWanted && setKnown({ of, facts }),
      () => {}, // the bar says so if printkit is out of reach
    );
    return () => {
      isWanted = false;
    };
  }, [route, of, reading.value?.revision]);
  return known?.of === of ? known.facts : undefined;
}

export const useRoomFacts = (path: Path) => useFacts<RoomFacts>("room", path);
export const useLevelFacts = (path: Path) => useFacts<LevelFacts>("level", path);

export const pictureAddress = (path: Path, { sum }: Picture) =>
  address("map-picture", { path: JSON.stringify(path), sum });
