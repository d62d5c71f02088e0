/** What the toolbar's buttons do to Markdown. */

export interface Marked {
  text: string;
  start: number;
  end: number;
}

const starsAt = (text: string, pattern: RegExp) => pattern.exec(text)?.[0].length ?? 0;

/** Puts stars round the selection, or takes them off. Spaces at its ends stay outside. */
export function emphasised({ text, start, end }: Marked, mark: "*" | "**"): Marked {
  while (start < end && /[\s*]/.test(text.charAt(start))) start++;
  while (end > start && /[\s*]/.test(text.charAt(end - 1))) end--;
  const [before, within, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const stars = Math.min(starsAt(before, /\**$/), starsAt(after, /^\**/));
  const width = mark.length;
  if (mark === "*" ? stars % 2 === 1 : stars >= 2) {
    const bare = before.slice(0, -width) + within + after.slice(width);
    return { text: bare, start: start - width, end: end - width };
  }
  return { text: before + mark + within + mark + after, start: start + width, end: end + width };
}

/** Where the selected lines start and end. A triple click also selects the line's end. */
function wholeLines({ text, start, end }: Marked): [number, number] {
  const last = end > start && text.charAt(end - 1) === "\n" ? end - 1 : end;
  return [text.slice(0, start).lastIndexOf("\n") + 1, `${text}\n`.indexOf("\n", last)];
}

/** Makes the selected lines a box to read aloud, or no longer one. */
export function boxed(marked: Marked): Marked {
  const [from, to] = wholeLines(marked);
  const lines = marked.text.slice(from, to).split("\n");
  const isBox = lines.every((line) => line.startsWith(">"));
  const bare = lines.map((line) => line.replace(/^> ?/, ""));
  const upTo =
    marked.text.slice(0, from) + bare.map((one) => (isBox ? one : `> ${one}`)).join("\n");
  // Without an empty line, the GM's next words would be in the box too.
  const rest = marked.text.slice(to).replace(/^\n(?=[^\n>])/, isBox ? "\n" : "\n\n");
  return { text: upTo + rest, start: upTo.length, end: upTo.length };
}

/** Enter at the end of a box's line leaves the box. */
export function leavesBox(marked: Marked): boolean {
  const [from, to] = wholeLines(marked);
  return marked.start === to && marked.text.charAt(from) === ">";
}

export function withParagraph({ text, end }: Marked): Marked {
  return { text: `${text.slice(0, end)}\n\n${text.slice(end)}`, start: end + 2, end: end + 2 };
}

/** Makes the selected lines a list, or no longer one. */
export function listed(marked: Marked): Marked {
  const { text } = marked;
  const [from, to] = wholeLines(marked);
  const lines = text.slice(from, to).split("\n");
  const isList = lines.every((line) => line.startsWith("- "));
  const bare = lines.map((line) => line.replace(/^- /, ""));
  const after = bare.map((line) => (isList ? line : `- ${line}`)).join("\n");
  const cursor = from + after.length;
  return { text: text.slice(0, from) + after + text.slice(to), start: cursor, end: cursor };
}

/** A picture, in a paragraph of its own after the cursor. */
export function pictured({ text, end }: Marked, file: string): Marked {
  const address = /[\s()]/.test(file) ? `<${file}>` : file;
  const before = [text.slice(0, end).trimEnd(), `![](${address})`].filter(Boolean).join("\n\n");
  const after = text.slice(end).trimStart();
  return { text: `${before}\n\n${after}`, start: before.length + 2, end: before.length + 2 };
}
