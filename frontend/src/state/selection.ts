/** What the user is looking at. */
import { signal } from "@preact/signals";
import type { Path } from "./paths";

/** It may lie deeper than an entry of the outline, as a piece does within its room. */
export const selection = signal<Path>([]);
export const view = signal<"forms" | "text">("forms");
export const audience = signal<"gm" | "players">("gm");
