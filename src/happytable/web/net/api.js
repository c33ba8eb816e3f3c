// Requests to the server, or to what stands in for it. A failure is a Refused, whose message is ready to show.

import { t } from "../lib/i18n.js";
import { refusalText } from "../lib/messages.js";
import { pocket } from "./edition.js";

export class Refused extends Error {}

/** The server has done nothing with a request that it refuses for these reasons. */
const WORTH_RETRYING = ["busy", "too_fast"];
/** These wait for a worker, and a crowded server may hang up on them meanwhile. They are safe to repeat. */
const MAY_BE_CUT_OFF = /^(replay|invitations|practice|review)$/;
const RETRY_AFTER_MS = [500, 1000, 2000, 4000, 8000, 8000];
/** Enough for the server to say that a file is too large. It would hang up on the whole of a video. */
const MAX_BYTES_SENT = 512 * 1024;

/** With a body it is a POST. @param {string} path @param {object | Blob} [body] @returns {Promise<any>} */
export async function api(path, body) {
  if (pocket) return pocket.request(path, body);
  const request = body && {
    method: "POST",
    body: body instanceof Blob ? body.slice(0, MAX_BYTES_SENT) : JSON.stringify(body),
  };
  for (let retries = 0; ; retries++) {
    const response = await fetch(`api/${path}`, request).catch(() => null);
    const answer = await response?.json().catch(() => {});
    if (response?.ok && answer !== undefined) return answer;
    const again = answer?.code ? WORTH_RETRYING.includes(answer.code) : MAY_BE_CUT_OFF.test(path);
    if (!again || retries === RETRY_AFTER_MS.length)
      throw new Refused(answer?.code ? refusalText(answer) : t("app.unreachable"));
    await new Promise((resume) => setTimeout(resume, RETRY_AFTER_MS[retries] * (0.5 + Math.random())));
  }
}

/** Props for an `a` that saves a finished game's record. @param {string | null} id */
export function recordLink(id) {
  return { href: `api/games/${id}`, download: true, onclick: pocket?.saveRecord(String(id)) };
}
