/** Going between the start screen and a dungeon. Each has an address of its own. */
import { token } from "../server/api";
import { tell } from "../state/notices";

const CARRIED = "printkit-notes";

export const isAtStart = new URLSearchParams(location.search).has("start");
export const startAddress = () => `/?start#${token.value}`;
export const dungeonAddress = (file: string) => `/?${new URLSearchParams({ file })}#${token.value}`;

export interface Started {
  file: string;
  notes: string[];
}

export function goTo({ file, notes }: Started): void {
  sessionStorage.setItem(CARRIED, JSON.stringify(notes));
  location.assign(dungeonAddress(file));
}

/** What was to be said as the last page was left. */
export function tellCarriedNotes(): void {
  const notes: string[] = JSON.parse(sessionStorage.getItem(CARRIED) ?? "[]");
  sessionStorage.removeItem(CARRIED);
  for (const note of notes) tell(note);
}
