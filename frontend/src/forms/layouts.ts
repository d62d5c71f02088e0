/** Forms with a layout of their own, by name. Any other is laid out from its description. */
import type { ComponentType } from "preact";
import { LevelForm } from "../maps/LevelForm";
import { RoomForm } from "../rooms/RoomForm";
import type { Path } from "../state/paths";
import { HouseRule, Tracker } from "./procedures/HouseRule";
import { TableForm } from "./tables/TableForm";

export const LAYOUTS: Record<string, ComponentType<{ path: Path }>> = {
  level: LevelForm,
  procedure: HouseRule,
  room: RoomForm,
  table: TableForm,
  tracker: Tracker,
};
