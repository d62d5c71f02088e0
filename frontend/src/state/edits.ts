/** Changes made in the forms. printkit splices each into the text, in the order they were made. */
import { post } from "../server/api";
import { tellOf } from "./notices";
import type { Path, Typed } from "./paths";
import { replaceText, text } from "./text";

export type Edit =
  /** Makes any groups that lead to it. */
  | { op: "set"; path: Path; value: Typed }
  | { op: "remove"; path: Path }
  /** The path ends with the index that the first of the values will have. */
  | { op: "insert"; path: Path; values: Typed[] }
  /** `to` is the item's path afterwards, in its own list or another. */
  | { op: "move"; path: Path; to: Path }
  /** A procedure, whose settings are kept while it is off. */
  | { op: "switch"; path: Path; on: boolean };

let queue: Promise<unknown> = Promise.resolve();

async function splice(edits: Edit[]): Promise<boolean> {
  const before = text.value;
  const answer = await post<{ text: string }>("edit", { text: before, edits });
  if (text.value !== before) return splice(edits);
  replaceText(answer.text);
  return true;
}

/** All of them are one step of the history. Answers whether they were made. */
export function edit(...edits: Edit[]): Promise<boolean> {
  const made = queue
    .then(() => splice(edits))
    .catch((error) => {
      tellOf(error);
      return false;
    });
  queue = made;
  return made;
}
