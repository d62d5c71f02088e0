/** The file that is open. */
import { signal } from "@preact/signals";

export interface Version {
  text: string;
  /** Names its bytes on disk, and is empty when there is no such file. */
  version: string;
}

/** As it was when it was opened. */
export interface Opened extends Version {
  name: string;
  /** Stands for its whole path. */
  key: string;
  /** Forms can change YAML and JSON. Another tool's file, or a folder of notes, is only shown. */
  kind: "yaml" | "json" | "toml" | "markdown" | "foreign";
  notes: string[];
}

/** Undefined while it loads, and null on the start screen. */
export const opened = signal<Opened | null | undefined>(undefined);
