import { selection } from "../state/selection";
import { chosenTrail, keyOf, trailTo } from "./entries";
import type { Found } from "./search";

export function Results({ found, query }: { found: Found[]; query: string }) {
  const chosen = chosenTrail.value.at(-1);
  return (
    <div class="results">
      <p role="status">
        {found.length ? `${found.length} found` : `Nothing has “${query}” in it.`}
      </p>
      <ul aria-label="Found">
        {found.map(({ entry, path, excerpt }) => (
          <li key={keyOf(entry.path)}>
            <button
              type="button"
              class="plain"
              aria-current={entry === chosen}
              onClick={() => (selection.value = [...path])}
            >
              <b>
                {entry.number} {entry.label}
              </b>{" "}
              {excerpt ? (
                <small>
                  {excerpt[0]}
                  <mark>{excerpt[1]}</mark>
                  {excerpt[2]}
                </small>
              ) : (
                <small>{trailTo(path).at(-2)?.label}</small>
              )}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
