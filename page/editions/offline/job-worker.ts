// A second Python, with NumPy, for experts, hints and the coach. pocket/job_worker.py is the other side.

import { Refused, refusalText, toast } from "../../lib/messages";
import type { Reviewing } from "../../lib/protocol";
import { Python } from "./python";
import { PACKS } from "./table-worker";

/** By then a table has let a quick bot move, and whoever asked for a hint is told to ask again. */
const JOBS_WAIT_MS = 6000;
/** A network may be back at any moment, but a browser that was short of memory probably still is. */
const RETRY_AFTER_MS = { download: 1000, other: 60_000 };
/** A review that nobody has asked about for this long is given up. */
const REVIEW_WANTED_MS = 5000;
const BUSY = { code: "busy", params: {} };

let jobWorker: { python: Python; started: Promise<boolean>; retryAt: number } | null = null;
let lastJob: Promise<unknown> = Promise.resolve();
type Review = Reviewing & { key: string; failed: boolean; askedAt: number };

/** The record that was last replayed, and the latest review of it. */
let replayed: { key: string; game: string; record: Uint8Array } | null = null;
let coached: Review | null = null;
let warned = false;

/** Resolves to whether it has started. */
export function startJobWorker() {
  if (jobWorker && Date.now() < jobWorker.retryAt) return jobWorker.started;
  let settle: (started: boolean) => void;
  const started = new Promise<boolean>((resolve) => {
    settle = resolve;
  });
  const python = new Python(
    "happytable.pocket.job_worker:JobWorker",
    [...PACKS, "numpy"],
    (event, detail) => {
      if (event === "failed" && jobWorker)
        jobWorker.retryAt = Date.now() + RETRY_AFTER_MS[detail === "download" ? "download" : "other"];
      if (event === "started" || event === "failed") settle(event === "started");
    },
  );
  jobWorker = { python, started, retryAt: Infinity };
  return started;
}

/** Undefined if it fails, or if the worker is not there. */
async function ask(method: string, ...args: unknown[]) {
  return (await startJobWorker()) ? jobWorker?.python.call(method, ...args).catch(() => {}) : undefined;
}

/** Resolves to the result, or to undefined if there is none in time. */
export function runJob(job: Uint8Array) {
  let late = false;
  const waited = new Promise((giveUp) => setTimeout(giveUp, JOBS_WAIT_MS)).then(() => {
    late = true;
  });
  const turn = lastJob.then(startJobWorker);
  const result = Promise.race([turn, waited]).then((started) => {
    if (started && !late) return ask("work", job);
    if (!warned) toast(refusalText(BUSY));
    warned = true;
  });
  lastJob = Promise.all([lastJob, result]);
  return result;
}

/** So that its review can be asked for. */
export function keepForReview(key: string, game: string, record: Uint8Array) {
  replayed = { key, game, record };
}

/** The first poll starts it. */
export function pollReview(recordKey: string, seats: number[] | null) {
  const key = `${recordKey} ${seats}`;
  if (coached?.key === key && coached.failed) coached = null;
  else if (replayed?.key === recordKey) {
    if (coached?.key !== key) {
      coached = { key, progress: 0, review: null, failed: false, askedAt: 0 };
      workOut(coached, replayed, seats);
    }
    return Object.assign(coached, { askedAt: performance.now() });
  }
  throw new Refused(refusalText(BUSY));
}

/** A move at a time, so that the next game's experts get their turn. */
async function workOut(mine: Review, { game, record }: NonNullable<typeof replayed>, seats: number[] | null) {
  await ask("begin_review", game, record, JSON.stringify(seats));
  while (coached === mine && !mine.review && !mine.failed) {
    const text = await ask("review_on");
    Object.assign(mine, text ? JSON.parse(text) : { failed: true });
    if (coached === mine && !mine.review && performance.now() - mine.askedAt > REVIEW_WANTED_MS)
      coached = null;
  }
}
