/** Short messages about what just happened. */
import { signal } from "@preact/signals";
import { isOutOfReach } from "../server/api";

export const notices = signal<string[]>([]);

export function tell(message: string): void {
  if (!notices.value.includes(message)) notices.value = [...notices.value, message];
}

export function tellOf(error: unknown): void {
  // An alert says so already, for just as long as it is true.
  if (isOutOfReach(error)) return;
  tell(error instanceof Error ? error.message : String(error));
}

export function dismiss(message: string): void {
  notices.value = notices.value.filter((one) => one !== message);
}
