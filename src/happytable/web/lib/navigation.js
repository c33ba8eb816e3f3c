// Moving between screens without loading the page again, which would lock the sound.

let show = () => {};
/** It goes up at once, while the old screen stays until the new one has loaded. */
export let navigations = 0;

/** @param {() => void} listener */
export function onNavigate(listener) {
  show = listener;
  addEventListener("popstate", navigate);
}

function navigate() {
  navigations++;
  show();
}

/** @param {string} query */
export function go(query) {
  history.pushState(null, "", query || location.pathname);
  navigate();
}

export function showAgain() {
  show();
}

/** @param {URLSearchParams} query */
export function isHome(query) {
  return !["t", "learn", "replay", "practice", "pad", "rules"].some((screen) => query.get(screen));
}

/** @param {string} code @param {boolean} screen */
export function tableQuery(code, screen) {
  return `?t=${encodeURIComponent(code)}${screen ? "&screen=1" : ""}`;
}

/** Props for an `a`. @param {string} query */
export function linkTo(query) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(query);
  };
  return { href: query || "./", onclick };
}

/** Once for each cause, in case a cache keeps serving the old page. Returns whether it reloads. @param {string} cause */
export function reloadOnce(cause) {
  if (history.state?.reloadedFor === cause) return false;
  history.replaceState({ reloadedFor: cause }, "");
  location.reload();
  return true;
}

/** Without an exercise, it is the game's menu of them. @param {string} game @param {import("../games/index.js").Exercise} [exercise] */
export function practiceQuery(game, exercise) {
  const which = exercise && `&do=${exercise.kind}${exercise.daily ? "&daily=1" : `&n=${exercise.number}`}`;
  return `?practice=${game}${which ?? ""}`;
}
