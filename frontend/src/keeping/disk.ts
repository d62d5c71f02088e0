/** The file as it is on disk just now. */
import { get } from "../server/api";
import { type Opened, opened } from "../state/opened";
import { meet } from "./standing";

export interface Found {
  file: Opened | null;
  /** Starts printkit on the same folder. */
  command: string;
}

export async function meetDisk(): Promise<void> {
  const { file } = await get<Found>("file");
  if (!file || file.kind === "foreign") {
    throw new Error(`${opened.peek()?.name} is now another tool's file, which is not edited here.`);
  }
  meet(file);
}
