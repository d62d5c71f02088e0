/** Sets the keeping going, for as long as the page is open. */
import { connection } from "../server/api";
import { draftFault, isDraftOnDisk, keepDrafts } from "./drafts";
import { markTabOpen } from "./restoring";
import { save } from "./saving";
import { shareTokens } from "./tokens";
import { lookNow } from "./watching";

const LOOK_EVERY_MS = 1000;

async function keepLooking(): Promise<void> {
  if (!document.hidden) await lookNow();
  setTimeout(keepLooking, LOOK_EVERY_MS);
}

function saveByKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== "s") return;
  event.preventDefault();
  save();
}

/** The browser's own copy is found again only if printkit comes back at this address. */
function warnIfOnlyHere(event: BeforeUnloadEvent): void {
  const cannotReachDisk = connection.peek() !== "live" || draftFault.peek();
  if (cannotReachDisk && !isDraftOnDisk()) event.preventDefault();
}

export function startKeeping(): void {
  markTabOpen();
  keepDrafts();
  shareTokens(lookNow);
  addEventListener("keydown", saveByKey);
  addEventListener("beforeunload", warnIfOnlyHere);
  // A new run's address differs only in its token, so pasting it here loads nothing by itself.
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("visibilitychange", lookNow);
  lookNow().then(() => setTimeout(keepLooking, LOOK_EVERY_MS));
}
