// The teacher's page. It is safe to put on the projector, since whatever is private is behind a tap.

/** @import { Scene } from "../stage.js" */
/** @import { Overview } from "../types" */
/** @import { Visit } from "../visit.js" */
/** @import { Invitation } from "./invitation.js" */
import { COVERS } from "../../../games/index.js";
import { annotateWith, classes, h, render } from "../../../lib/dom.js";
import { drawSoon } from "../../../lib/frame.js";
import { loadTexts } from "../../../lib/i18n.js";
import { noteChildAtTheTable } from "../../../lib/prefs.js";
import { redrawSheets } from "../../../lib/sheets.js";
import { loadStyle } from "../../../lib/styles.js";
import { openLedLesson } from "../lesson.js";
import { Stage } from "../stage.js";
import { claimBar, controls, goToStep, lessonControls } from "./controls.js";
import { fetchInvitation } from "./invitation.js";
import { projector } from "./projector.js";
import { openReport } from "./report.js";

export { openEntrance } from "./entrance.js";
export { openGuide } from "./guide.js";

/**
 * @typedef {object} Teacher What the views are handed.
 * @property {Visit<Overview>} visit
 * @property {Invitation} invitation
 * @property {(on: boolean) => void} showReport
 * @property {{ width: number, height: number }} floor The room that the projector has for pupils or tables.
 * @property {(floor: Teacher["floor"]) => void} measure
 * @property {() => void} redraw
 */

export function load() {
  return Promise.all([
    loadTexts("screens/classroom/teacher/"),
    ...Object.keys(COVERS).map((game) => loadTexts(`games/${game}/classroom/`)),
    ...["projector", "teacher", "report"].map((name) => loadStyle(`screens/classroom/teacher/${name}.css`)),
  ]);
}

/** @param {HTMLElement} root @param {Visit<Overview>} visit @returns {Scene} */
export function openTeacher(root, visit) {
  const stage = new Stage(root);
  let [reporting, closed] = [false, false];
  const redraw = () => drawSoon(draw);
  /** @type {Teacher} */
  const teacher = {
    visit,
    invitation: fetchInvitation(visit.code, redraw),
    showReport(on) {
      // So that the browser's Back returns to the class.
      if (on && !history.state?.report) history.pushState({ report: true }, "");
      reporting = on;
      redraw();
    },
    floor: { width: innerWidth / 2, height: innerHeight / 2 },
    measure(floor) {
      teacher.floor = floor;
      redraw();
    },
    redraw,
  };

  function draw() {
    if (closed) return;
    const { doing, number } = visit.view.activity;
    const teaching = doing === "lesson" && !reporting;
    // The teacher's own words have no readings.
    if (!teaching && !visit.screen) annotateWith(null);
    if (reporting) stage.show("report", (element) => openReport(element, teacher));
    else if (teaching) stage.show(`lesson ${number}`, (element) => openLesson(element, teacher));
    else stage.show("projector", (element) => ({ update: () => render(element, overview(teacher)) }));
    redrawSheets();
  }

  noteChildAtTheTable(true, false);
  return {
    update: redraw,
    hear: (notice) => stage.hear(notice),
    close() {
      closed = true;
      stage.close();
      noteChildAtTheTable(false);
    },
  };
}

/** @param {Teacher} teacher */
function overview(teacher) {
  const { screen, view } = teacher.visit;
  return h(
    "div",
    { class: classes(`classroom festive doing-${view.activity.doing}`, { shut: view.closed }) },
    projector(teacher),
    !screen && h("div", { class: "desk", "data-floats": true }, claimBar(teacher), controls(teacher)),
  );
}

/** @param {HTMLElement} root @param {Teacher} teacher */
function openLesson(root, teacher) {
  const { visit } = teacher;
  root.className = "big-screen";
  return openLedLesson(root, {
    activity: () => visit.view.activity,
    moved: visit.screen ? null : (steps) => goToStep(teacher, 1, steps),
    controls: (steps) => lessonControls(teacher, steps),
  });
}
