// One class. What the server sends says whether this device is the teacher's or a pupil's.

import { Connection } from "../../editions/connection";
import { edition } from "../../editions/index";
import { keepAwake } from "../../lib/awake";
import { h } from "../../lib/dom";
import { t } from "../../lib/i18n";
import { toast } from "../../lib/messages";
import { bareNotice, notice, tryAgainButton } from "../../lib/notice";
import { pref, setPref } from "../../lib/prefs";
import type { Reason } from "../../lib/protocol";
import { closeSheets, type Screen, type Store, simple } from "../../lib/store";
import { joinForm } from "../join";
import { MAX_PERIOD_SECONDS, type Overview, type PupilView } from "./protocol";
import { pupilScreen } from "./pupil/index";
import { rememberClass, savedClass } from "./saved-classes";
import { type ClassLink, reasonText } from "./session";
import { teacherScreen } from "./teacher/index";

type State = {
  view: Overview | PupilView | null;
  keyRefused: boolean;
  online: boolean;
  failure: Reason | null;
};

const GONE = ["no_such_table", "class_deleted"];

export function classScreen(code: string, screen: boolean): Screen {
  const link = { code, screen, connection: new Connection(edition.transportTo(code), screen) };
  return simple<State>({
    start: { view: null, keyRefused: false, online: true, failure: null },

    inner({ view, keyRefused, failure }) {
      if (!view || failure) return null;
      if (view.type === "overview") return ["teacher", () => teacherScreen(link, view)];
      return ["pupil", () => pupilScreen(link, view, keyRefused)];
    },

    view({ online, failure }, _, inner) {
      if (failure) return failureNotice(code, failure);
      return [
        inner || bareNotice(t("app.connecting")),
        !online && h("div", { class: "request class-offline", role: "alert" }, t("app.reconnecting")),
      ];
    },

    open(store, closed) {
      const letSleep = keepAwake();
      closed.addEventListener("abort", letSleep);
      const refused = (reason: Reason, final: boolean) => {
        if (!final) return toast(reasonText(reason));
        store.dispatch({ failure: reason });
        closeSheets();
        letSleep();
        if (!GONE.includes(reason.code)) return;
        rememberClass(code, null);
        noteJoined(code, false);
      };
      followViews(link, store, closed);
      link.connection.open({ connected: (online) => store.dispatch({ online }), refused }, closed);
    },
  });
}

function followViews(
  { code, connection }: ClassLink,
  store: Store<State, Partial<State>>,
  closed: AbortSignal,
) {
  /** The latest pupil's view, which is not shown while a saved key is being tried. */
  let heldBack: PupilView | null = null;

  function showTeacher(view: Overview) {
    const before = store.state.view;
    if (before?.type !== "overview" || before.name !== view.name) rememberClass(code, { name: view.name });
    store.dispatch({ view });
  }

  function showPupil(view: PupilView, keyRefused = false) {
    const before = store.state.view;
    if (savedClass(code)) rememberClass(code, null);
    if (before?.pupils.length !== view.pupils.length) noteJoined(code, view.pupils.length > 0);
    store.dispatch({ view, keyRefused });
  }

  /** The key was typed on the way in, or was saved before the browser's token changed. */
  async function tryKey(key: string) {
    const refused = await connection.send({ type: "class.key", key });
    if (!refused || !heldBack) return;
    showPupil(heldBack, true);
    toast(reasonText(refused));
  }

  connection.listen<Overview | PupilView>((heard) => {
    if (heard.type === "overview") showTeacher(heard);
    if (heard.type !== "pupil") return;
    const key = !store.state.view && savedClass(code)?.key;
    if (!key) return showPupil(heard);
    if (!heldBack) tryKey(key);
    heldBack = heard;
  }, closed);
}

/** For Home's way back. */
function noteJoined(code: string, joined: boolean) {
  if (joined) setPref("inClass", { code, until: Date.now() + 1000 * MAX_PERIOD_SECONDS });
  else if (pref("inClass").code === code) setPref("inClass", {});
}

function failureNotice(code: string, reason: Reason) {
  const wayOn =
    reason.code === "no_such_table" ? joinForm(code) : !GONE.includes(reason.code) && tryAgainButton();
  return notice(reasonText(reason), wayOn);
}
