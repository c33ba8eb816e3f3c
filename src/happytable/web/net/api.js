// Requests to the server. A failure is a Refused, whose message is ready to show.

import { t } from "../lib/i18n.js";
import { refusalText } from "../lib/messages.js";

export class Refused extends Error {}

/** With a body it is a POST. @param {string} path @param {object | Blob} [body] @returns {Promise<any>} */
export async function api(path, body) {
  const request = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`api/${path}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Refused(answer?.code ? refusalText(answer) : t("app.unreachable"));
}
