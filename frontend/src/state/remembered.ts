import { effect, type Signal, signal } from "@preact/signals";
import { file } from "../server/api";

/** A signal that this tab keeps across a reload, if the browser lets it store anything. */
export function remembered<Value>(name: string, usual: Value): Signal<Value> {
  const key = `printkit ${name} ${file}`;
  const kept = signal(usual);
  try {
    kept.value = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? usual;
  } catch {
    return kept;
  }
  effect(() => {
    const value = JSON.stringify(kept.value);
    try {
      sessionStorage.setItem(key, value);
    } catch {
      // It is full, and the next reload starts afresh.
    }
  });
  return kept;
}
