/** What the user is looking at. */
import type { Path } from "./paths";
import { remembered } from "./remembered";

/** It may lie deeper than an entry of the outline, as a piece does within its room. */
export const selection = remembered<Path>("selection", []);
export const view = remembered<"forms" | "text">("view", "forms");
export const audience = remembered<"gm" | "players">("audience", "gm");
