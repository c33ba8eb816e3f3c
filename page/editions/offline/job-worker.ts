// A second Python, with NumPy, for experts, hints and the coach. pocket/job_worker.py is the other side.

import { Refused, refusalText, toast } from "../../lib/messages";
import { Python } from "./python";
import { PACKS } from "./table-worker";

/** By then a table has let a quick bot move, and whoever asked for a hint is told to ask again. */
const JOBS_WAIT_MS = 6000;
/** A network may be back at any moment, but a browser that was short of memory probably still is. */
const RETRY_AFTER_MS = { download: 1000, other: 60_000 };
const BUSY = { code: "busy", params: {} };

let jobWorker: { python: Python; started: Promise<boolean>; retryAt: number } | null = null;
let lastJob: Promise<unknown> = Promise.resolve();
/** The latest that was asked for. */
let coached: { key: string; progress: number; review: unknown; failed: boolean } | null = null;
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
      if (event === "progress" && coached) coached.progress = detail;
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

export function beginReview(key: string, game: string, record: Uint8Array) {
  if (coached?.key === key && !coached.failed) return;
  abandonReview();
  const mine = { key, progress: 0, review: null, failed: false };
  coached = mine;
  ask("review", game, record).then((text) =>
    Object.assign(mine, text ? { progress: 1, review: JSON.parse(text) } : { failed: true }),
  );
}

export function pollReview(key: string) {
  if (coached?.key !== key || coached.failed) throw new Refused(refusalText(BUSY));
  return coached;
}

/** A review cannot be interrupted, and may take longer than a new worker does to start. */
export function abandonReview() {
  if (!coached || coached.review || coached.failed) return;
  jobWorker?.python.end();
  [jobWorker, coached] = [null, null];
  startJobWorker();
}
