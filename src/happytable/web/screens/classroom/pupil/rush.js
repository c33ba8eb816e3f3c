// The class's rush. Pupils who share a device take it in turn.

/** @import { Practice } from "../../../games/index.js" */
/** @import { Scene } from "../stage.js" */
/** @import { Me, RunView } from "../types" */
/** @import { Pupil } from "./index.js" */
import { loadPractice } from "../../../games/index.js";
import { h, render } from "../../../lib/dom.js";
import { loadTexts, t } from "../../../lib/i18n.js";
import { toast } from "../../../lib/messages.js";
import { pref, setPref } from "../../../lib/prefs.js";
import { loadStyle } from "../../../lib/styles.js";
import { icon } from "../../../lib/widgets.js";
import { api } from "../../../net/api.js";
import { asSeat, fullName } from "../people.js";
import { Stage, whenLoaded } from "../stage.js";
import { handButton } from "../widgets.js";
import { sender } from "./sending.js";
import { waitingView } from "./waiting.js";

/** @param {Me} pupil */
function turnName({ id, retakes }) {
  return `${id} ${retakes}`;
}

/** @param {HTMLElement} root @param {Pupil} visit @param {string} game @returns {Scene} */
export function openRush(root, visit, game) {
  const stage = new Stage(root);
  /** The turns whose time is up, though the class may not have heard yet. @type {Set<string>} */
  const finished = new Set();
  /** @type {number | undefined} */
  let turnOf;
  const next = () => visit.view.pupils.find((pupil) => pupil.run && !finished.has(turnName(pupil)));

  function update() {
    const pupil = visit.view.pupils.find(({ id }) => id === turnOf) ?? next();
    turnOf = pupil?.id;
    stage.show(pupil ? turnName(pupil) : "over", (element) =>
      pupil?.run
        ? openTurn(element, pupil, pupil.run)
        : { update: () => render(element, waitingView(visit, t("classroom.rush.over"))) },
    );
  }

  function afterwards() {
    const pupil = next();
    const onclick = () => {
      turnOf = undefined;
      update();
    };
    const label = pupil ? t("classroom.rush.next", { name: fullName(pupil) }) : t("app.done");
    return h("button", { class: "button primary big", onclick }, icon(pupil ? "forward" : "check"), label);
  }

  /** @param {HTMLElement} element @param {Me} pupil @param {RunView} run */
  function openTurn(element, pupil, { rush, seed, form, solved, spent_ms }) {
    const loading = Promise.all([
      /** @type {Promise<Required<Practice>>} */ (loadPractice(game)),
      api("practice", { game, kind: "rush", number: form, seed }),
      loadTexts("screens/practice/"),
      loadStyle("screens/practice/practice.css"),
    ]);
    const lost = () => toast(t("classroom.rush.lost"));
    const send = sender(
      visit.connection.send,
      { rush, pupil: pupil.id, retakes: pupil.retakes, solved },
      lost,
    );
    const turn = `${visit.code} ${rush} ${turnName(pupil)}`;
    const noted = pref("rushItem");
    const { ms = 0, wrong = 0 } = noted.turn === turn && noted.solved === solved ? noted : {};
    return whenLoaded(element, loading, ([practice, exercise]) => {
      const shown = practice.classRush(element, {
        exercise,
        solved,
        spentMs: spent_ms,
        begun: { ms, wrong },
        note: (item) => setPref("rushItem", item ? { turn, ...item } : {}),
        person: asSeat(pupil),
        tool: () => handButton(visit),
        afterwards,
        keep(items, over) {
          if (over) finished.add(turnName(pupil));
          send(items, over);
        },
      });
      let paused = false;
      return {
        update() {
          const now = Boolean(visit.view.activity?.paused);
          if (now !== paused) shown.pause(now);
          paused = now;
          shown.redraw();
        },
        close: shown.close,
      };
    });
  }

  return { update, close: () => stage.close() };
}
