// Working without a network, taking a new version, and installing. service-worker.ts keeps the files.

import { BUILD, screenNamed } from "../../lib/navigation";
import { redraw } from "../../lib/store";

/** A browser offers service workers only on https and on localhost, and not in every private window. */
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
const ANSWER_WITHIN_MS = 1500;
/** The build that this tab last tried to leave. If it is still here, only the player asks again. */
const TRIED = "happytable.leaving";

export const installation = {
  state: !workers
    ? "unavailable"
    : workers.controller
      ? "ready"
      : ("saving" as "unavailable" | "saving" | "ready" | "failed"),
  updateWaiting: false,
  /** Where the browser lets the page offer it. */
  install: null as (() => void) | null,
};

function change(changes: Partial<typeof installation>) {
  Object.assign(installation, changes);
  redraw();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  const install = () => {
    (event as any).prompt();
    change({ install: null });
  };
  change({ install });
});

/** Downloads all that is not kept yet, of this version or a newer one. */
export async function keepForOffline() {
  if (!workers) return;
  addEventListener("online", keepForOffline);
  const registration = await workers.register("service-worker.js").catch((error) => {
    if (installation.state !== "ready")
      change({ state: error.name === "TypeError" ? "failed" : "unavailable" });
  });
  if (!registration) return;
  const follow = () => {
    const { active, installing, waiting } = registration;
    for (const worker of [installing, waiting]) if (worker) worker.onstatechange = follow;
    const state = active ? "ready" : installing || waiting ? "saving" : "failed";
    change({ state, updateWaiting: Boolean(active && waiting) });
  };
  registration.onupdatefound = follow;
  follow();
}

/** On the way to Home, where no game is being played. If there is a new version, the page is loaded again. */
export async function checkForUpdate() {
  if (workers?.controller && sessionStorage.getItem(TRIED) !== BUILD) await takeUpdate();
  // An installed page may stay open for weeks, and the browser looks only when it is loaded.
  workers
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(() => {});
}

/** It either loads the page again, or resolves to whether another tab, which may be in mid-game, was in the way. */
export async function takeUpdate() {
  const registration = await workers?.getRegistration().catch(() => {});
  if (!workers?.controller || !registration?.waiting) return false;
  const { port1, port2 } = new MessageChannel();
  registration.waiting.postMessage("is this the only tab?", [port2]);
  const alone = await new Promise((answer) => {
    port1.onmessage = ({ data }) => answer(data);
    setTimeout(() => answer(null), ANSWER_WITHIN_MS);
  });
  if (!alone || screenNamed(new URLSearchParams(location.search)) !== "home") return alone === false;
  sessionStorage.setItem(TRIED, BUILD);
  location.replace("switching.html");
  return new Promise(() => {});
}
