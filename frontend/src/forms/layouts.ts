/** Forms with a layout of their own, by name. Any other is laid out from its description. */
import type { ComponentType } from "preact";
import { RoomForm } from "../rooms/RoomForm";
import type { Path } from "../state/paths";

export const LAYOUTS: Record<string, ComponentType<{ path: Path }>> = { room: RoomForm };
