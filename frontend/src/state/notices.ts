/** Short messages about what just happened. */
import { signal } from "@preact/signals";
import { isOutOfReach } from "../server/api";

const READING_MS = 12_000;

export const notices = signal<string[]>([]);
const fading = new Map<string, number>();

export function tell(message: string): void {
  if (!notices.value.includes(message)) notices.value = [...notices.value, message];
}

/** For what needs no answer. It goes by itself, so that such notices do not pile up over the form. */
export function mention(message: string): void {
  tell(message);
  clearTimeout(fading.get(message));
  fading.set(
    message,
    setTimeout(() => dismiss(message), READING_MS),
  );
}

export function tellOf(error: unknown): void {
  // An alert says so already, for just as long as it is true.
  if (isOutOfReach(error)) return;
  tell(error instanceof Error ? error.message : String(error));
}

export function dismiss(message: string): void {
  notices.value = notices.value.filter((one) => one !== message);
}
