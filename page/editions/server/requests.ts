// Requests to the server.

import { t } from "../../lib/i18n";
import { Refused, refusalText } from "../../lib/messages";
import { pageAddress } from "../../lib/navigation";
import { token } from "../../lib/prefs";
import { MAX_UPLOAD_BYTES, type Requests, SLOW_REQUESTS, TOKEN_REQUESTS } from "../../lib/protocol";
import type { Answer, Body } from "../edition";

/** The server has done nothing with a request that it refuses for these reasons. */
const WORTH_RETRYING = ["busy", "too_fast"];
const RETRY_AFTER_MS = [500, 1000, 2000, 4000, 8000, 8000];
const POLL_MS = 1500;

export function request<Name extends keyof Requests>(name: Name, body: Body<Name>) {
  // One byte too many is enough for the server to say that a file is too large. It would hang up on a whole video.
  if (body instanceof Blob) return post(name, body.slice(0, MAX_UPLOAD_BYTES + 1));
  return post(name, JSON.stringify(TOKEN_REQUESTS.includes(name) ? { token: token(), ...body } : body));
}

export async function post<Name extends keyof Requests>(
  name: Name,
  body: Blob | string,
): Promise<Answer<Name>> {
  for (let retries = 0; ; retries++) {
    const response = await fetch(`api/${name}`, { method: "POST", body }).catch(() => null);
    const answer = await response?.json().catch(() => {});
    if (response?.ok && answer !== undefined) return answer;
    // A crowded server may hang up on a request that is waiting for a worker.
    const again = answer?.code ? WORTH_RETRYING.includes(answer.code) : SLOW_REQUESTS.includes(name);
    if (!again || retries === RETRY_AFTER_MS.length)
      throw new Refused(answer?.code ? refusalText(answer) : t("app.unreachable"));
    await new Promise((resume) => setTimeout(resume, RETRY_AFTER_MS[retries] * (0.5 + Math.random())));
  }
}

/** Asks now, and again a moment after each answer, until `closed` aborts. */
export async function poll(ask: () => Promise<unknown>, closed: AbortSignal) {
  while (!closed.aborted) {
    await ask();
    await new Promise((resume) => setTimeout(resume, POLL_MS));
  }
}

/** For a link to be opened elsewhere, which "localhost" would not be. */
export function bestAddress() {
  const page = pageAddress();
  return request("invitations", { code: "A", page }).then(
    ([best]) => best.page,
    () => page,
  );
}
