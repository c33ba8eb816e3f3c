// The teacher's buttons, under the projector's picture.

/** @import { Teacher } from "./index.js" */
import { classes, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { confirmThen } from "../../../lib/sheets.js";
import { art, button, icon } from "../../../lib/widgets.js";
import { fullName } from "../people.js";
import { openDeal, openRushSheet, openTeach, unfinished } from "./choices.js";
import { doorButton, shutText } from "./invitation.js";
import { needsToSeeKey, openKey, openMore } from "./more.js";
import { helpStrip } from "./projector.js";
import { offerReport } from "./report.js";
import { openRoster } from "./roster.js";

/** @param {Teacher} teacher */
function pauseButton({ visit: { view, ask } }) {
  const { paused } = view.activity;
  const toggle = () => ask({ type: "class.pause", on: !paused });
  return button(t(paused ? "menu.resume" : "teacher.eyes"), toggle, {
    icon: paused ? "play" : "eye",
    primary: paused,
  });
}

/** @param {Teacher} teacher */
function stopButton({ visit }) {
  const { doing, number } = visit.view.activity;
  const label = t(`teacher.stop.${doing}`);
  const stop = () => visit.ask({ type: "class.stop", activity: number });
  const ask = () => (unfinished(visit.view) ? confirmThen(unfinished(visit.view), label, stop) : stop());
  return button(label, ask, { icon: "close" });
}

/** @param {Teacher} teacher */
export function controls(teacher) {
  const { activity, code, rush_game, rushes } = teacher.visit.view;
  return h(
    "nav",
    { class: "controls", "aria-label": t("teacher.controls") },
    button(t("teacher.teach"), () => openTeach(teacher), { icon: "bulb" }),
    rush_game && button(t("teacher.rush"), () => openRushSheet(teacher), { icon: "hourglass" }),
    button(t(activity.doing === "round" ? "teacher.play.next" : "teacher.play"), () => openDeal(teacher), {
      icon: "play",
      primary: !activity.paused,
    }),
    pauseButton(teacher),
    activity.doing !== "waiting" && stopButton(teacher),
    button(t("teacher.pupils"), () => openRoster(teacher), { icon: "smile" }),
    button(t("teacher.report"), () => offerReport(teacher), { icon: "chart" }),
    // Once there are results to lose.
    rushes.length > 0 &&
      activity.doing === "waiting" &&
      needsToSeeKey(code) &&
      button(t("teacher.key.save"), () => openKey(teacher), { icon: "key" }),
    button(t("teacher.more"), () => openMore(teacher), { icon: "menu" }),
  );
}

/** Past the last step, the lesson ends. @param {Teacher} teacher @param {number} by @param {number} steps */
export function goToStep({ visit: { view, ask } }, by, steps) {
  const [activity, step] = [view.activity.number, view.activity.step + by];
  ask(
    step < steps
      ? { type: "class.step", activity, step: Math.max(step, 0) }
      : { type: "class.stop", activity },
  );
}

/** @param {Teacher} teacher @param {number} steps */
export function lessonControls(teacher, steps) {
  const { view, screen } = teacher.visit;
  const { step } = view.activity;
  const joined = view.pupils.filter((pupil) => pupil.joined);
  const done = joined.filter((pupil) => pupil.done).length;
  const count = h(
    "p",
    { class: "lesson-count", role: "status" },
    t("classroom.lesson.step", { n: step + 1, of: steps }),
    done > 0 && ` · ${t("classroom.count.done", { n: done, of: joined.length })}`,
    ` · ${view.closed ? shutText(view) : t("classroom.class", { code: view.code })}`,
  );
  /** @param {number} by @param {string} key */
  const turn = (by, key) =>
    h(
      "button",
      {
        class: classes("button", { primary: by > 0 }),
        "data-means": step + by,
        onclick: () => goToStep(teacher, by, steps),
      },
      icon(by > 0 ? "forward" : "back"),
      t(key),
    );
  const buttons = () => [
    turn(-1, "teacher.lesson.back"),
    turn(1, step + 1 < steps ? "lesson.next" : "app.done"),
    pauseButton(teacher),
    view.closed && doorButton(teacher),
    stopButton(teacher),
  ];
  return h(
    "div",
    { class: "desk lesson-desk" },
    helpStrip(teacher),
    count,
    !screen && [
      claimBar(teacher),
      h("nav", { class: "controls", "aria-label": t("teacher.controls") }, buttons()),
    ],
  );
}

/** One at a time, the earliest first. @param {Teacher} teacher */
export function claimBar({ visit: { view, ask } }) {
  const [claim] = view.claims;
  const pupil = view.pupils.find(({ id }) => id === claim?.pupil);
  if (!pupil) return null;
  /** @param {boolean} allow */
  const grant = (allow) => () => ask({ type: "class.grant", claim: claim.id, allow });
  return h(
    "div",
    { class: "claim", role: "alert", key: claim.id },
    art(claim.face, t(`face.${claim.face}`)),
    h("span", {}, t(pupil.present ? "teacher.claim" : "teacher.claim.away", { name: fullName(pupil) })),
    button(t("teacher.claim.allow"), grant(true), { primary: true }),
    button(t("teacher.claim.deny"), grant(false)),
  );
}
