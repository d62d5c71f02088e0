/** Choosing files, and handing them to printkit. */
import { request } from "../server/api";

const MOST_BYTES = 100_000_000;

/** Answers with none if the chooser is closed. */
export function chooseFiles(accept = "", multiple = true): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  return new Promise((answer) => {
    input.onchange = () => answer([...(input.files ?? [])]);
    input.oncancel = () => answer([]);
    input.click();
  });
}

/** A line of JSON says what is asked and lists the files, whose bytes follow it. */
export async function upload<Answer>(route: string, files: File[], asked = {}): Promise<Answer> {
  // A browser does not read a refusal that comes while it is still sending.
  if (files.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) {
    throw new Error("that is too large; the limit is 20 MB, or 100 MB for a map");
  }
  const line = JSON.stringify({ ...asked, files: files.map(({ name, size }) => [name, size]) });
  const body = new Blob([line, "\n", ...files]);
  return (await request(route, {}, { method: "POST", body })).json();
}
