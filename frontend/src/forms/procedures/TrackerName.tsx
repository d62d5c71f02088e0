import { useRef } from "preact/hooks";
import { type Edit, edit } from "../../state/edits";
import type { Path } from "../../state/paths";
import { typedAt } from "../../state/typed";
import { Field } from "../Field";
import { itemsAt, nameAt } from "../lists";

/** Each effect in a house rule, and each move's roll. */
function mentions(path: Path): Path[] {
  const value = typedAt(path);
  if (typeof value === "object") {
    const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
    return steps.flatMap((step) => mentions([...path, step]));
  }
  const isRoll = path.at(-3) === "moves" && path.at(-1) === "roll";
  return isRoll || path.at(-2) === "then" ? [path] : [];
}

const escaped = (name: string) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

function renaming(tracker: Path, was: string): Edit[] {
  const now = nameAt(tracker).trim();
  const list = tracker.slice(0, -1);
  const names = itemsAt(list).map((_, index) => nameAt([...list, index]).trim());
  const isOld = (name: string) => name.toLowerCase() === was.toLowerCase();
  if (!was || !now || names.some(isOld)) return [];
  // The longest first, so that "Tide die" is not taken for "Tide".
  const all = [was, ...names].filter(Boolean).sort((one, other) => other.length - one.length);
  const anyName = new RegExp(
    `(?<![\\p{L}\\d])(?:${all.map(escaped).join("|")})(?![\\p{L}\\d])`,
    "giu",
  );
  return mentions(list.slice(0, -1)).flatMap((path): Edit[] => {
    const before = String(typedAt(path));
    const value = before.replace(anyName, (name) => (isOld(name) ? now : name));
    return value === before ? [] : [{ op: "set", path, value }];
  });
}

/** When the cursor leaves it, the rolls and effects that named the tracker take its new name. */
export function TrackerName({ path }: { path: Path }) {
  const was = useRef("");
  function follow(): void {
    const edits = renaming(path, was.current);
    if (edits.length) edit(...edits);
  }
  return (
    <div
      class="tracker-name"
      onFocusIn={() => (was.current = nameAt(path).trim() || was.current)}
      onFocusOut={follow}
    >
      <Field path={[...path, "name"]} />
    </div>
  );
}
