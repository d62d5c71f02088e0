/** Files that were dropped or chosen, waiting to be asked about one by one. */
import { signal } from "@preact/signals";
import { opened } from "../state/opened";
import { audience } from "../state/selection";
import { chooseFiles } from "./files";

const PICTURE = /\.(png|jpe?g|svg|webp|gif)$/i;
const MAY_NAME_PICTURES = /\.(md|markdown|ya?ml|toml)$/i;

/** In each, the first file is the one that is brought, and any others are its pictures. */
export const arriving = signal<File[][]>([]);

export function receive(files: File[]): void {
  // The questions name rooms, which players must not see.
  if (audience.peek() === "players" && opened.peek()?.version) return;
  const pictures = files.filter(({ name }) => PICTURE.test(name));
  const owner = files.find(({ name }) => MAY_NAME_PICTURES.test(name));
  const brought = owner ? files.filter((one) => !pictures.includes(one)) : files;
  const groups = brought.map((one) => (one === owner ? [one, ...pictures] : [one]));
  arriving.value = [...arriving.value, ...groups];
}

export const chooseAndReceive = () => chooseFiles().then(receive);

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    return [await new Promise<File>((ok, fail) => (entry as FileSystemFileEntry).file(ok, fail))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A folder's entries come a hundred at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail));
    if (!some.length) return files;
    files.push(...(await Promise.all(some.map(filesUnder))).flat());
  }
}

/** A dropped folder gives all that is in it. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const each = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(each)).flat();
}
