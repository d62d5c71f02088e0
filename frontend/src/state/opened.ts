/** The file that is open. */
import { signal } from "@preact/signals";
import { get } from "../server/api";
import { openText } from "./text";

export interface Opened {
  name: string;
  text: string;
  /** Names its bytes on disk, and is empty when there is no such file yet. */
  version: string;
  /** Forms can change YAML and JSON. Another tool's file, or a folder of notes, is only shown. */
  kind: "yaml" | "json" | "toml" | "markdown" | "foreign";
  notes: string[];
}

/** Undefined while it loads, and null on the start screen. */
export const opened = signal<Opened | null | undefined>(undefined);

export async function openFile(): Promise<void> {
  const { file } = await get<{ file: Opened | null }>("file");
  openText(file?.text ?? "");
  opened.value = file;
}
