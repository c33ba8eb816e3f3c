// The sheets in which the teacher chooses what the class does next.

/** @import { Command, Overview } from "../types" */
/** @import { Teacher } from "./index.js" */
import { COVERS } from "../../../games/index.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { redrawSheets, sheet } from "../../../lib/sheets.js";
import { button, choice, pictureButton, wayButton } from "../../../lib/widgets.js";

const PRESETS = /** @type {const} */ (["child", "grandparents", "quick", "box"]);

/** What would be cut short by moving on, or "". @param {Overview} view */
export function unfinished({ activity, tables, pupils }) {
  const count =
    activity.doing === "rush"
      ? pupils.filter(({ joined, done }) => joined && !done).length
      : tables.filter(({ over }) => !over).length;
  return count ? t(`teacher.unfinished.${activity.doing}`, { count }) : "";
}

/**
 * It closes when the class moves on, whichever of the teacher's pages did that, so a second tap cannot deal again.
 * @param {Teacher} teacher @param {string} title
 * @param {(lead: (command: Record<string, unknown>) => void) => import("../../../lib/dom.js").Child} content
 */
function nextSheet({ visit }, title, content) {
  const activity = visit.view.activity.number;
  sheet(title, (close) => {
    if (visit.view.activity.number !== activity) queueMicrotask(close);
    const warning = unfinished(visit.view);
    return [
      warning && h("p", { class: "tag", role: "alert" }, warning),
      content((command) => visit.ask(/** @type {Command} */ ({ ...command, activity }))),
    ];
  });
}

/** @param {Teacher} teacher */
export function openDeal(teacher) {
  const { visit } = teacher;
  const grouped = () => visit.view.pupils.some(({ group, joined }) => group && joined);
  const chosen = { game: visit.view.game, preset: visit.view.preset, regroup: grouped() ? "" : "random" };
  /** @param {Partial<typeof chosen>} changes */
  const change = (changes) => {
    Object.assign(chosen, changes);
    redrawSheets();
  };
  nextSheet(teacher, t("teacher.play"), (lead) => {
    const games = Object.entries(COVERS).map(([game, { picture }]) =>
      pictureButton(picture, t(`${game}.name`), game === chosen.game, () => change({ game })),
    );
    const presets = PRESETS.map((preset) =>
      pictureButton(`art/home/${preset}.svg`, t(`teacher.preset.${preset}`), preset === chosen.preset, () =>
        change({ preset }),
      ),
    );
    const ways = [...(grouped() ? [""] : []), "random", ...(visit.view.rushes.length ? ["speed"] : [])].map(
      (way) => /** @type {[string, string]} */ ([way, t(`teacher.groups.${way || "keep"}`)]),
    );
    const deal = () => lead({ type: "class.deal", ...chosen, regroup: chosen.regroup || null });
    return [
      h("div", { class: "picture-buttons games", role: "group", "aria-label": t("home.choose") }, games),
      h("div", { class: "picture-buttons presets", role: "group", "aria-label": t("preset.title") }, presets),
      h("p", { class: "note" }, t(`${chosen.game}.class.${chosen.preset}`)),
      choice(t("teacher.groups"), ways, chosen.regroup, (regroup) => change({ regroup })),
      button(t("teacher.deal"), deal, { icon: "play", primary: true }),
    ];
  });
}

/** @param {Teacher} teacher */
export function openTeach(teacher) {
  nextSheet(teacher, t("teacher.teach"), (lead) => [
    h("p", {}, t("teacher.teach.note")),
    Object.entries(COVERS).map(([game, cover]) =>
      (cover.childrensLesson ? [true, false] : [false]).map((childrens) =>
        wayButton(t(`${game}.name`), t(childrens ? "teacher.teach.childrens" : "teacher.teach.full"), () =>
          lead({ type: "class.teach", game, childrens }),
        ),
      ),
    ),
  ]);
}

/** @param {Teacher} teacher */
export function openRushSheet(teacher) {
  nextSheet(teacher, t("teacher.rush"), (lead) => [
    h("p", {}, t("teacher.rush.note")),
    wayButton(t("teacher.rush.before"), t("teacher.rush.before.note"), () =>
      lead({ type: "class.rush", after: false }),
    ),
    teacher.visit.view.may_rush_after &&
      wayButton(t("teacher.rush.after"), t("teacher.rush.after.note"), () =>
        lead({ type: "class.rush", after: true }),
      ),
  ]);
}
