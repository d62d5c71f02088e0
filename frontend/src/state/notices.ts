/** Short messages about what just happened. */
import { signal } from "@preact/signals";

export const notices = signal<string[]>([]);

export function tell(message: string): void {
  if (!notices.value.includes(message)) notices.value = [...notices.value, message];
}

export function tellOf(error: unknown): void {
  tell(error instanceof Error ? error.message : String(error));
}

export function dismiss(message: string): void {
  notices.value = notices.value.filter((one) => one !== message);
}
