/** Talking to printkit. */
import { signal } from "@preact/signals";

export const token = signal(location.hash.slice(1));
/** The open dungeon, as its folder names it. Empty for the one that the command named, if any. */
export const file = new URLSearchParams(location.search).get("file") ?? "";
export const tab = crypto.randomUUID();

export type Query = Record<string, string>;

/** Status 0 means that printkit did not answer. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** It is "restarted" when printkit answers, but no longer takes this tab's token. */
export const connection = signal<"live" | "stopped" | "restarted">("live");
const FORBIDDEN = 403;

export function isOutOfReach(error: unknown): boolean {
  return error instanceof Refusal && (error.status === 0 || error.status === FORBIDDEN);
}

export function address(route: string, query: Query = {}): string {
  return `/api/${route}?${new URLSearchParams({ ...query, file, tab, token: token.peek() })}`;
}

export async function request(route: string, query: Query, init: RequestInit): Promise<Response> {
  const response = await fetch(address(route, query), init).catch((error) => {
    if (init.signal?.aborted) throw error;
    connection.value = "stopped";
    throw new Refusal("printkit is not running", 0);
  });
  connection.value = response.status === FORBIDDEN ? "restarted" : "live";
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({ error: "printkit could not do that" }));
  throw new Refusal(error, response.status);
}

export async function get<Answer>(route: string, query: Query = {}): Promise<Answer> {
  return (await request(route, query, {})).json();
}

export async function post<Answer>(route: string, body: unknown): Promise<Answer> {
  return (await request(route, {}, { method: "POST", body: JSON.stringify(body) })).json();
}

/** Null unless printkit takes that token. */
export function tryToken<Answer>(route: string, offered: string): Promise<Answer | null> {
  return fetch(address(route), { headers: { "X-Token": offered } }).then(
    (response) => (response.ok ? response.json() : null),
    () => null,
  );
}

export const iconAddress = (name: string) => address("icon", { name });
