/** Work that printkit does in the background, and its news as it comes. */
import { useEffect, useState } from "preact/hooks";
import { address, get, post } from "../server/api";
import { takingTurns } from "../state/turns";
import type { Card } from "./offer";

/** A page, whose `shape` is its width over its height. */
export interface Leaf {
  index: number;
  shape: number;
}

export interface Pile {
  caption: string;
  leaves: Leaf[];
  numbered: boolean;
  columns: number | null;
}

export interface Fault {
  message: string;
  line: number | null;
}

export interface Made {
  headline: string;
  advice: string;
  piles: Pile[];
  /** None, if it is not for printing at home. */
  sheets: number;
  saves: { kind: string; count: number };
  /** Other things to open. */
  also: string[];
  warnings: Fault[];
  findings: { topic: string; sound: boolean; text: string; file: string }[];
  credits: string[];
}

export interface News {
  job: string;
  state: "working" | "done" | "stopped";
  /** From 0 to 1, where that can be told. */
  done?: number;
  errors?: Fault[];
  misuse?: { flag: string | null; message: string };
  failure?: string;
  cards?: Card[];
  /** The selected room, as its card names it. */
  room?: string | null;
  samples?: Record<string, { pages: number; leaves: Leaf[] }>;
  made?: Made;
}

export const leafAddress = (job: string, { index }: Leaf, side: number) =>
  address("print-leaf", { job, index: String(index), side: String(side) });
export const fileAddress = (job: string, use: string) => address("print-file", { job, use });

const WORKING: News = { job: "", state: "working" };
const PAUSE_MS = 200;

/** A job's start must not overtake the end of the one before it. */
const inTurn = takingTurns();

async function follow(route: string, body: unknown, stop: AbortSignal, hear: (news: News) => void) {
  const start = () => (stop.aborted ? null : post<{ job: string }>(route, body));
  const job = await inTurn(async () => (await start())?.job);
  if (!job) return;
  let news = WORKING;
  while (news.state === "working" && !stop.aborted) {
    news = { ...(await get<News>("print-news", { job })), job };
    if (!stop.aborted) hear(news);
  }
  if (news.state === "working") await inTurn(() => post("print-stop", { job }));
}

export interface Job {
  news: News;
  cancel: () => void;
  again: () => void;
}

/** Starts anew whenever `body` changes, and stops when it is null or no longer shown. */
export function useJob(route: string, body: object | null): Job {
  const [tries, setTries] = useState(0);
  const key = `${tries} ${JSON.stringify(body)}`;
  const [heard, setHeard] = useState({ key: "", news: WORKING });
  const [stopper, setStopper] = useState<AbortController>();
  useEffect(() => {
    const controller = new AbortController();
    const hear = (news: News) => controller.signal.aborted || setHeard({ key, news });
    const fail = (error: Error) => hear({ job: "", state: "done", failure: error.message });
    const start = () => body && follow(route, body, controller.signal, hear).catch(fail);
    const pause = setTimeout(start, stopper ? PAUSE_MS : 0);
    setStopper(controller);
    setHeard({ key, news: WORKING });
    return () => {
      clearTimeout(pause);
      controller.abort();
    };
  }, [key]);
  return {
    news: heard.key === key ? heard.news : WORKING,
    cancel: () => {
      stopper?.abort();
      setHeard({ key, news: { job: "", state: "stopped" } });
    },
    again: () => setTries(tries + 1),
  };
}
