/** Finding words in the names and text of the outline's entries. */
import { computed } from "@preact/signals";
import { type Path, type Typed, valueAt } from "../state/paths";
import { type Entry, everyEntry, isOfTheLook, keyOf, outlined, withoutMarkup } from "./entries";

export interface Found {
  entry: Entry;
  /** The value that holds the words. */
  path: Path;
  /** Before the word, the word, and after it. There is none if the entry's name says it all. */
  excerpt?: [string, string, string];
}

interface Passage {
  path: Path;
  text: string;
  folded: string;
}

const NOT_PROSE = ["icon", "file", "printkit", "based_on", "outline", "position", "water"];
const [BEFORE, AFTER] = [24, 80];

/** Without case, accents or curly quotes, and just as long, so that a match can be cut out. */
const folded = (text: string) =>
  text.replace(/[^ -@[-~]/g, (letter) =>
    "‘’".includes(letter) ? "'" : (letter.normalize("NFD").toLowerCase()[0] ?? letter),
  );

const index = computed(() => {
  const searched = everyEntry.value.filter(({ kind }) => kind !== "add");
  const keys = new Set(searched.map(({ path }) => keyOf(path)));
  function passages(value: Typed | undefined, path: Path): Passage[] {
    if (typeof value === "string") {
      const text = withoutMarkup(value).replace(/^> /gm, "").replace(/\s+/g, " ");
      return [{ path, text, folded: folded(text) }];
    }
    return Object.entries(value ?? {}).flatMap(([step, inner]) => {
      const own = [...path, Array.isArray(value) ? Number(step) : step];
      return keys.has(keyOf(own)) || NOT_PROSE.includes(step) ? [] : passages(inner, own);
    });
  }
  return searched.map((entry) => ({
    entry,
    name: folded(`${entry.number ?? ""} ${entry.label}`),
    passages: passages(valueAt(outlined.value, entry.path), entry.path).filter(
      ({ path }) => !isOfTheLook(path),
    ),
  }));
});

function excerpt({ text, folded }: Passage, word: string): [string, string, string] {
  const at = folded.indexOf(word);
  const before =
    at > BEFORE ? `…${text.slice(at - BEFORE, at).replace(/^\S* /, "")}` : text.slice(0, at);
  const end = at + word.length;
  return [before, text.slice(at, end), text.slice(end, end + AFTER)];
}

/** Entries that hold every word: the room of that number, then by name, then by text. */
export function search(query: string): Found[] {
  const words = folded(query.trim()).split(/\s+/);
  const byName: Found[] = [];
  const byText: Found[] = [];
  for (const { entry, name, passages } of index.value) {
    const missing = words.filter((word) => !name.includes(word));
    const holding = missing.map((word) => passages.find((one) => one.folded.includes(word)));
    const [[word], [passage]] = [missing, holding];
    if (entry.number === query.trim()) byName.unshift({ entry, path: entry.path });
    else if (!word) byName.push({ entry, path: entry.path });
    else if (passage && holding.every(Boolean)) {
      byText.push({ entry, path: passage.path, excerpt: excerpt(passage, word) });
    }
  }
  return [...byName, ...byText];
}
