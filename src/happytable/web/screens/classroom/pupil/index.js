// A pupil's page. It goes wherever the class is: the door, the lesson, the rush or their table.

/** @import { Scene } from "../stage.js" */
/** @import { ActivityView, PupilView } from "../types" */
/** @import { Visit } from "../visit.js" */
import { COVERS } from "../../../games/index.js";
import { h, render } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { noteChildAtTheTable } from "../../../lib/prefs.js";
import { closeSheets, redrawSheets } from "../../../lib/sheets.js";
import { loadAllFor } from "../../../table/visit.js";
import { openLedLesson } from "../lesson.js";
import { Stage } from "../stage.js";
import { eyesOnMe, handButton } from "../widgets.js";
import { openDoor } from "./door.js";
import { openRush } from "./rush.js";
import { openSeat } from "./table.js";
import { openWaiting } from "./waiting.js";

/** @typedef {Visit<PupilView>} Pupil */

/** @param {HTMLElement} root @param {Pupil} visit @returns {Scene} */
export function openPupil(root, visit) {
  const [scenes, cover] = [document.createElement("div"), document.createElement("div")];
  scenes.className = "pupil-scenes";
  root.append(scenes, cover);
  const stage = new Stage(scenes);
  let prepared = false;

  return {
    update() {
      const { activity } = visit.view;
      stage.show(...sceneOf(visit));
      noteChildAtTheTable(true, false);
      if (activity?.paused && !scenes.inert) closeSheets();
      scenes.inert = Boolean(activity?.paused);
      render(
        cover,
        activity?.paused && h("div", { class: "eyes-cover" }, eyesOnMe(t("classroom.eyes.pupil"))),
      );
      redrawSheets();
      if (!activity || prepared) return;
      // A deal waits for nobody's download. Whatever fails now is reported when it is needed.
      prepared = true;
      for (const game of Object.keys(COVERS)) loadAllFor(game).catch(() => {});
    },
    hear: (notice) => stage.hear(notice),
    close() {
      stage.close();
      noteChildAtTheTable(false);
    },
  };
}

/** @param {Pupil} visit @returns {[string, (root: HTMLElement) => Scene]} */
function sceneOf(visit) {
  const { activity, game_id } = visit.view;
  if (!activity) return ["door", (root) => openDoor(root, visit)];
  if (game_id) return [game_id, (root) => openSeat(root, visit, activity.game)];
  if (activity.doing === "lesson") return [`lesson ${activity.number}`, (root) => openLesson(root, visit)];
  if (activity.doing === "rush")
    return [`rush ${activity.rush}`, (root) => openRush(root, visit, activity.game)];
  return ["waiting", (root) => openWaiting(root, visit)];
}

/** @param {HTMLElement} root @param {Pupil} visit */
function openLesson(root, visit) {
  const activity = () => /** @type {ActivityView} */ (visit.view.activity);
  return openLedLesson(root, {
    activity,
    moved: () => visit.ask({ type: "class.follow", step: activity().step }),
    tool: () => handButton(visit),
  });
}
