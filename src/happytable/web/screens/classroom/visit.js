// A visit to a class. What the class sends says whether this device is the teacher's or a pupil's.

/** @import { Reason } from "../../net/protocol" */
/** @import { Command, Overview, PupilView } from "./types" */
import { keepAwake } from "../../lib/awake.js";
import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { refusalText, toast } from "../../lib/messages.js";
import { reloadOnce, showAgain } from "../../lib/navigation.js";
import { pref, setPref } from "../../lib/prefs.js";
import { closeSheets, redrawSheets } from "../../lib/sheets.js";
import { equal } from "../../lib/values.js";
import { button } from "../../lib/widgets.js";
import { Connection } from "../../net/connection.js";
import { socketTo } from "../../net/socket.js";
import { joinForm } from "../join.js";
import { notice } from "../notice.js";
import { knownClass, rememberClass } from "./known.js";
import { SAME_LESSON_SECONDS } from "./limits.js";
import { openSignIn } from "./pupil/door.js";
import { openPupil } from "./pupil/index.js";
import { interlude, Stage, whenLoaded } from "./stage.js";

/**
 * What the scenes are handed.
 * @template View
 * @typedef {object} Visit
 * @property {string} code
 * @property {boolean} screen
 * @property {Connection} connection
 * @property {View} view The latest.
 * @property {(command: Command) => Promise<boolean>} ask Resolves to whether it was done, and says why if not.
 */

const REWORDED = ["no_such_table", "damaged", "too_many_pages"];
const GONE = ["no_such_table", "class_deleted"];

/** @param {Reason} reason */
function reasonText(reason) {
  return REWORDED.includes(reason.code) ? t(`classroom.refused.${reason.code}`) : refusalText(reason);
}

/** @param {HTMLElement} root @param {string} code @param {boolean} screen */
export function openClass(root, code, screen) {
  const [scenes, banner] = [document.createElement("div"), document.createElement("div")];
  root.append(scenes, banner);
  const stage = new Stage(scenes);
  const letSleep = keepAwake();
  /** @type {Array<{ command: Command, done: Promise<boolean> }>} */
  let asking = [];

  const connection = new Connection(
    socketTo(code),
    { screen, build: document.documentElement.dataset.build ?? "" },
    {
      hear,
      connected: (online) =>
        render(
          banner,
          !online && h("div", { class: "request class-offline", role: "alert" }, t("app.reconnecting")),
        ),
      refused: (reason, final) => (final ? giveUp(reason) : toast(reasonText(reason))),
      outdated: reloadOnce,
    },
  );
  /** @type {Visit<any>} */
  const visit = { code, screen, connection, view: null, ask };

  /** A double tap on a slow link asks once. @param {Command} command */
  function ask(command) {
    const last = asking.at(-1);
    if (last && equal(last.command, command)) return last.done;
    const done = connection.send(command).then((refused) => {
      asking = asking.filter((each) => each.command !== command);
      if (refused) toast(reasonText(refused));
      // A switch that was refused goes back.
      requestAnimationFrame(redrawSheets);
      return !refused;
    });
    asking.push({ command, done });
    return done;
  }

  /** @param {any} heard */
  function hear(heard) {
    if (heard.type === "overview") showTeacher(heard);
    else if (heard.type === "pupil") showPupil(heard);
    else stage.hear(heard);
  }

  /** @param {Overview} view */
  function showTeacher(view) {
    if (visit.view?.type !== view.type || visit.view.name !== view.name)
      rememberClass(code, { name: view.name });
    visit.view = view;
    stage.show("teacher", (element) => {
      const loading = import("./teacher/index.js").then(async (teacher) =>
        teacher.load().then(() => teacher),
      );
      return whenLoaded(element, loading, (teacher) => teacher.openTeacher(element, visit));
    });
  }

  /** @param {PupilView} view */
  function showPupil(view) {
    const [before, key] = [visit.view, knownClass(code)?.key];
    if (!before && key && !keyTried) return tryTheKey(key, view);
    if (knownClass(code)) rememberClass(code, null);
    if (before?.pupils?.length !== view.pupils.length) noteJoined(view.pupils.length > 0);
    visit.view = view;
    stage.show("pupil", (element) => openPupil(element, visit));
  }

  /** For Home's way back. @param {boolean} joined */
  function noteJoined(joined) {
    if (joined) setPref("inClass", { code, until: Date.now() + 1000 * SAME_LESSON_SECONDS });
    else if (pref("inClass").code === code) setPref("inClass", {});
  }

  let keyTried = false;
  /** @type {PupilView | null} */
  let heldBack = null;
  /** One that was typed on the way in, or that was kept while the browser's token changed. @param {string} key @param {PupilView} view */
  function tryTheKey(key, view) {
    const first = !heldBack;
    heldBack = view;
    if (!first) return;
    connection.send({ type: "class.key", key }).then((refused) => {
      keyTried = true;
      if (!refused || !heldBack) return;
      showPupil(heldBack);
      if (!screen && !heldBack.pupils.length) openSignIn(visit);
      toast(reasonText(refused));
    });
  }

  /** @param {Reason} reason */
  function giveUp(reason) {
    close();
    closeSheets();
    if (GONE.includes(reason.code)) {
      rememberClass(code, null);
      noteJoined(false);
    }
    const again = button(t("app.try_again"), showAgain, { icon: "again", primary: true });
    const wayOn = reason.code === "no_such_table" ? joinForm(code) : !GONE.includes(reason.code) && again;
    render(root, notice(reasonText(reason), wayOn));
  }

  function close() {
    connection.close();
    stage.close();
    letSleep();
  }

  render(scenes, interlude(t("app.connecting")));
  return close;
}
