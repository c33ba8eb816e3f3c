// Getting in: a seat number, and then a face.

/** @import { Scene } from "../stage.js" */
/** @import { Me } from "../types" */
/** @import { Pupil } from "./index.js" */
import { classes, h, render } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { onSubmit, tidyName } from "../../../lib/input.js";
import { toast } from "../../../lib/messages.js";
import { FACES } from "../../../lib/people.js";
import { redrawSheets, sheet } from "../../../lib/sheets.js";
import { art, button, homeLink, icon } from "../../../lib/widgets.js";
import { languageButton } from "../../display.js";
import { readKey, rememberClass } from "../known.js";
import { MAX_NAME_LENGTH, MAX_PUPIL_NUMBER } from "../limits.js";
import { numberText } from "../people.js";

const USUAL_NUMBERS = 40;

/** @param {HTMLElement} root @param {Pupil} visit @returns {Scene} */
export function openDoor(root, visit) {
  const form = joining(visit, update, () => {});
  function update() {
    const header = h(
      "header",
      { class: "top" },
      homeLink(),
      h("h1", {}, t("classroom.class", { code: visit.code })),
      languageButton(),
    );
    const teacher = h(
      "button",
      { class: "button plain", onclick: () => openSignIn(visit) },
      t("classroom.sign_in"),
    );
    const card = h("section", { class: "card stack" }, visit.screen ? signIn(visit) : form());
    render(root, h("div", { class: "class-page door festive" }, header, card, !visit.screen && teacher));
  }
  return { update };
}

/** For a classmate who shares this device. @param {Pupil} visit */
export function openJoinSheet(visit) {
  const form = joining(visit, redrawSheets, () => dialog.close());
  const dialog = sheet(t("classroom.add"), form);
}

/** Returns the view of it, which remembers how far the pupil has got. @param {Pupil} visit @param {() => void} redraw @param {() => void} joined */
function joining(visit, redraw, joined) {
  let [chosen, asked, all] = [0, 0, false];
  /** @param {number} number */
  const choose = (number) => {
    chosen = number;
    redraw();
    scrollTo(0, 0);
  };

  function numbers() {
    const { listed, taken, pupils } = visit.view;
    const fromTheList = !all && listed.length > 2 && listed.length > taken.length;
    const upTo = Array.from({ length: all ? MAX_PUPIL_NUMBER : USUAL_NUMBERS }, (_, index) => index + 1);
    const buttons = (fromTheList ? listed : upTo).map((number) => {
      const props = {
        class: classes("button", { taken: taken.includes(number) }),
        "aria-label": taken.includes(number) ? t("classroom.number.taken", { n: number }) : null,
        disabled: pupils.some((pupil) => pupil.number === number),
        onclick: () => choose(number),
      };
      return h("button", props, number);
    });
    const more = () => {
      all = true;
      redraw();
    };
    return [
      h("h2", {}, t("classroom.number")),
      visit.view.claim_refused && h("p", { class: "tag", role: "alert" }, t("classroom.claim.refused")),
      h("div", { class: "numbers" }, buttons),
      !all && button(t("classroom.number.more"), more),
    ];
  }

  /** @param {NonNullable<Me["face"]>} face @param {HTMLElement} tapped */
  async function join(face, tapped) {
    const name = tidyName(tapped.closest("form")?.querySelector("input")?.value ?? "");
    asked = chosen;
    if (await visit.ask({ type: "class.join", number: chosen, face, name })) choose(0);
  }

  function faces() {
    const buttons = FACES.map((face) => {
      /** @param {Event} _ @param {HTMLElement} tapped */
      const onclick = (_, tapped) => join(face, tapped);
      return h("button", { type: "button", "aria-label": t(`face.${face}`), onclick }, art(face));
    });
    const name = h("input", { name: "name", maxlength: MAX_NAME_LENGTH, autocomplete: "off" });
    return h(
      "form",
      { class: "stack", key: chosen, ...onSubmit(() => toast(t("identity.face"))) },
      h(
        "div",
        { class: "my-number" },
        button(t("classroom.number.change"), () => choose(0), { icon: "back" }),
        h("h2", {}, numberText(chosen)),
      ),
      !visit.view.named.includes(chosen) && h("label", {}, t("identity.name"), name),
      h("fieldset", { class: "face-buttons" }, h("legend", {}, t("identity.face")), buttons),
    );
  }

  return () => {
    const { door, claim, pupils } = visit.view;
    if (pupils.some(({ number }) => number === asked)) queueMicrotask(joined);
    if (claim) {
      const withdraw = button(t("classroom.number.change"), () => visit.ask({ type: "class.withdraw" }), {
        icon: "back",
      });
      return [art("raised-hand"), h("h2", { role: "status" }, t("classroom.claim", { n: claim })), withdraw];
    }
    if (door !== "open") return [art("turkey"), h("h2", { role: "status" }, t(`classroom.door.${door}`))];
    return chosen ? faces() : numbers();
  };
}

/** @param {Pupil} visit */
export function openSignIn(visit) {
  sheet(t("classroom.sign_in"), () => signIn(visit));
}

/** @param {Pupil} visit */
function signIn({ code, view, ask }) {
  const useKey = onSubmit(async (fields) => {
    const key = readKey(String(fields.get("key")))?.key;
    if (!key) toast(t("refused.wrong_key"));
    else if (await ask({ type: "class.key", key })) rememberClass(code, { key, keySeen: true });
  });
  return [
    h("p", {}, t("classroom.sign_in.pair")),
    h("p", { class: "code pairing" }, view.pairing),
    keyForm(t("classroom.sign_in.key"), useKey),
  ];
}

/** @param {string} label @param {object} handlers */
export function keyForm(label, handlers) {
  const input = {
    name: "key",
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  };
  return h(
    "form",
    { class: "join key-form", ...handlers },
    h("label", {}, label, h("input", input)),
    h("button", { class: "button" }, icon("key"), t("classroom.sign_in.open")),
  );
}
