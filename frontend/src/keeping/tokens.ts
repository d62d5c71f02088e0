/**
 * After a restart, an old tab gets the new token from a tab that was opened with it.
 * The channel reaches only pages at this very address, and printkit itself never gives it out.
 */
import { connection, token, tryToken } from "../server/api";
import { opened } from "../state/opened";
import type { Found } from "./disk";

type Message = { offer: string } | "ask";

const channel = new BroadcastChannel("token");
const send = (message: Message) => channel.postMessage(message);

export const askForToken = () => send("ask");
export const offerToken = () => send({ offer: token.peek() });

/** The new run may be for another dungeon, which this tab must not save over. */
async function consider(offer: string): Promise<boolean> {
  const found = await tryToken<Found>("file", offer);
  const own = opened.peek();
  if (!found || (own && own.key !== found.file?.key)) return false;
  token.value = offer;
  history.replaceState(history.state, "", `#${offer}`);
  return true;
}

export function shareTokens(onNewToken: () => void): void {
  channel.onmessage = async ({ data }: MessageEvent<Message>) => {
    if (data === "ask") {
      if (connection.peek() === "live") offerToken();
    } else if (data.offer !== token.peek() && (await consider(data.offer))) onNewToken();
  };
}
