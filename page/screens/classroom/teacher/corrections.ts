// Putting a wrong number right. The teacher says whose each rush was, and sees what will happen first.

import { type Child, h } from "../../../lib/dom";
import { dateAndTime, list, t } from "../../../lib/i18n";
import { openSheet } from "../../../lib/sheets";
import { simple } from "../../../lib/store";
import { button, chip, choice, summary } from "../../../lib/widgets";
import type { Command, Overview, PupilLine } from "../protocol";
import { fullName, numberText, rushName } from "../pupils";
import type { Teacher } from "../session";
import { NUMBERS } from "./list-plan";

const MAX_NAMED = 3;

/** `answers` says, by question, whether it was the other pupil. It is null for a name that is nobody's. */
type State = { number: number; answers: Record<string, boolean | null> };

/** A sheet about a pupil. It closes when the register changes, the pupil leaves the number, or `claim` ends. */
export function pupilSheet<Own extends object>(
  teacher: Teacher,
  { id, joined }: PupilLine,
  title: string,
  start: Own,
  view: (
    pupil: PupilLine,
    act: (command: Command) => void,
    state: Own,
    change: (changes: Partial<Own>) => void,
  ) => Child,
  claim?: number,
) {
  const find = () => teacher.view.pupils.find((each) => each.id === id);
  const seen = teacher.view.changes;
  const outdated = ({ changes, claims }: Overview) => {
    const pupil = find();
    const left = !pupil || (joined && !pupil.joined);
    const claimEnded = claim !== undefined && !claims.some((each) => each.id === claim);
    return changes !== seen || left || claimEnded;
  };
  openSheet(title, (close) => {
    const act = (command: Command) =>
      teacher.ask({ ...command, seen } as Command).then((done) => done && close());
    return simple({
      start,
      view: (state, change) => [find()].map((pupil) => pupil && view(pupil, act, state, change)),
      open: (_, closed) => teacher.watch((view) => outdated(view) && close(), closed),
    });
  });
}

/** Every number but `but`, each with its name. */
export function numberChoice(
  { view }: Teacher,
  label: string,
  chosen: number,
  but: number[],
  choose: (n: number) => void,
) {
  const numbers = NUMBERS.filter((n) => !but.includes(n));
  const options = numbers.map((n): [number, string] => [n, ownerOf(view, n)]);
  return choice(label, chosen ? options : [[0, t("teacher.choose")], ...options], chosen, choose);
}

/** The child whose number it really is. A name that was typed on it may be someone else's. */
export function ownerOf({ pupils }: Overview, number: number) {
  return fullName(pupils.find((each) => each.number === number && !each.typed) ?? { number, name: "" });
}

/** Before a number that has a rush in this lesson is freed. */
export function askWhoseRush(teacher: Teacher, pupil: PupilLine) {
  pupilSheet(teacher, pupil, t("teacher.whose"), {}, ({ id, number }, act) => [
    h("p", {}, t("teacher.whose.note", { name: fullName(pupil) })),
    button(t("teacher.whose.theirs", { name: ownerOf(teacher.view, number) }), () =>
      act({ type: "class.free", pupil: id }),
    ),
    numberChoice(teacher, t("teacher.whose.other"), 0, [number], (other) =>
      openCorrection(teacher, pupil, other),
    ),
  ]);
}

/** Before a second device is given a number that has today's rush or typed name, or gives it `another` name. */
export function askWhoseNumber(
  teacher: Teacher,
  pupil: PupilLine,
  claim: number,
  another: string,
  why: string,
) {
  const words = { name: fullName(pupil), other: another, n: pupil.number };
  const view = ({ number, rushed }: PupilLine, act: (command: Command) => void) => {
    const answer = (key: string, allow: boolean) =>
      button(t(key, words), () => act({ type: "class.grant", claim, allow }));
    return [
      h("p", {}, why),
      answer("teacher.doubled.first", false),
      answer(another ? "teacher.doubled.renamed" : "teacher.doubled.same", true),
      numberChoice(teacher, t(`teacher.doubled.new${rushed.length ? ".rush" : ""}`), 0, [number], (other) =>
        openCorrection(teacher, pupil, other),
      ),
    ];
  };
  pupilSheet(teacher, pupil, t("teacher.doubled", words), {}, view, claim);
}

export function openCorrection(teacher: Teacher, wrong: PupilLine, really = 0) {
  const [title, start] = [
    t("teacher.correct.title", { name: fullName(wrong) }),
    { number: really, answers: {} },
  ];
  pupilSheet<State>(teacher, wrong, title, start, (pupil, act, state, change) => [
    numberChoice(teacher, t("teacher.correct.who"), state.number, [pupil.number], (number) =>
      change({ number, answers: {} }),
    ),
    state.number > 0 && questions(teacher, pupil, state, change, act),
  ]);
}

function questions(
  { view }: Teacher,
  pupil: PupilLine,
  { number, answers }: State,
  change: (changes: Partial<State>) => void,
  act: (command: Command) => void,
) {
  const other = view.pupils.find((each) => each.number === number);
  const both = other ? [pupil, other] : [pupil];
  const devices = pupil.joined && (answers.device ?? true);
  const swap = devices && Boolean(other?.joined);
  const ask = (key: string, words: string, under: number, moves?: boolean | null, isName = false) => {
    const answer = (label: string, value: boolean | null) =>
      chip(label, moves === value, () => change({ answers: { ...answers, [key]: value } }));
    const chips = [pupil.number, number].map((n) =>
      answer(isName ? numberText(n) : ownerNow(n), n !== under),
    );
    if (isName) chips.push(answer(t("teacher.correct.delete"), null));
    return h("fieldset", { class: "chips whose-rush", key }, h("legend", {}, words), chips);
  };
  // The teacher's own names are asked about only beside one that a pupil typed.
  const names = both
    .filter(({ name }) => name && both.some(({ typed }) => typed))
    .map((each) => {
      const [key, words] = [`name ${each.id}`, { name: each.name, n: each.number }];
      // A name that was typed on another device, or on another day, may be either child's.
      const likely = each.typed && !each.typed_here ? undefined : devices && each.typed_here;
      const moves = key in answers ? answers[key] : likely;
      const question = t(each.typed ? "teacher.correct.name" : "teacher.correct.name.listed", words);
      return { ...each, moves, asked: ask(key, question, each.number, moves, true) };
    });
  const [moved, deleted, unanswered] = [true, null, undefined].map((how) =>
    names.filter(({ moves }) => moves === how),
  );
  const clash =
    new Set(names.map(({ name }) => name)).size > 1 &&
    moved.length === 1 &&
    !deleted.length &&
    !unanswered.length;
  const waiting = swap ? undefined : view.claims.find((claim) => claim.pupil === pupil.id && !claim.really);
  /** With the name that these answers give the number, or else that of the pupil who is waiting for it. */
  function ownerNow(n: number): string {
    const named = names.length
      ? names.find(({ number, moves }) => !clash && moves === (number !== n))
      : both.find(({ number }) => number === n);
    const next = n === pupil.number ? waiting : undefined;
    return fullName({ number: n, name: named?.name || next?.name || "" });
  }
  const runs = view.rushes.flatMap((rush) => {
    const takers = both.filter((each) => each.rushes.includes(rush.id));
    return takers.map((each) => {
      const [key, today] = [`${rush.id} ${each.id}`, each.rushed.includes(rush.id)];
      const moves = answers[key] ?? (today && (each === pupil || swap));
      const who = t(rush.after ? "teacher.correct.after" : "teacher.correct.before", {
        name: fullName(each),
      });
      const words = today ? who : `${dateAndTime(rush.date)} · ${who}`;
      const asked = ask(key, words, each.number, moves);
      return { rush, pupil: each.id, moves, today, asked, shared: takers.length > 1 };
    });
  });
  const [today, earlier] = [true, false].map((which) => runs.filter((run) => run.today === which));
  const doubled = runs.filter(
    (run) => run.shared && run.moves && runs.some((each) => each.rush === run.rush && !each.moves),
  );
  const changes = devices || [...runs, ...names].some(({ moves }) => moves !== false);
  const note = changes ? "teacher.correct.note" : "teacher.correct.nothing";
  const whose = {
    runs: runs
      .filter((run) => run.today || run.moves)
      .map(({ rush, pupil, moves }) => ({ rush: rush.id, pupil, moves })),
    names: moved.map(({ id }) => id),
    deleted_names: deleted.map(({ id }) => id),
  };
  const send = () => act({ type: "class.correct", pupil: pupil.id, number, devices, ...whose });
  return [
    names.map(({ asked }) => asked),
    clash && h("p", { class: "tag", role: "alert" }, t("teacher.correct.clash")),
    pupil.joined &&
      ask("device", t("teacher.correct.device", { name: fullName(pupil) }), pupil.number, devices),
    today.map(({ asked }) => asked),
    earlier.length > 0 &&
      h(
        "details",
        { open: !pupil.joined && !today.length },
        summary(t("teacher.correct.earlier")),
        earlier.map(({ asked }) => asked),
      ),
    swap && other && h("p", {}, t("teacher.correct.swaps", { n: pupil.number, other: fullName(other) })),
    doubled.map(({ rush }) =>
      h("p", { class: "tag", role: "alert" }, t("teacher.correct.twice", { rush: rushName(rush) })),
    ),
    h("p", { class: "note" }, t(unanswered.length ? "teacher.correct.unanswered" : note)),
    changes &&
      !clash &&
      !unanswered.length &&
      button(t(swap ? "teacher.correct.swap" : "teacher.correct.do"), send, { primary: true }),
  ];
}

export function undoButton({ view: { undo, changes }, ask }: Teacher) {
  if (!undo.length) return null;
  const numbers = list(undo.map(numberText));
  const label = t(undo.length > MAX_NAMED ? "teacher.undo.list" : "teacher.undo", { numbers });
  return button(label, () => ask({ type: "class.undo", seen: changes }), { icon: "back" });
}
