// The beats of the ending. They name whoever becomes dinner, or for a child runs away, and leave the winner to the results.

/** @import { SeatView } from "../../../net/protocol" */
/** @import { Mood } from "../bird.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Beat } from "../staging.js" */
/** @import { View } from "../types" */
import { t } from "../../../lib/i18n.js";
import { nameOf } from "../../../lib/people.js";
import { forAChild } from "../../../lib/prefs.js";
import { inDanger } from "../scene.js";
import { atRest, everyone, inTheCentre, says } from "../staging.js";
import { tieBreak } from "../words.js";

/** @param {Scene} scene @returns {Beat[]} */
export function thanksgiving(scene) {
  const [cardsLeft, moods] = [scene.cardsLeft - 1, everyone(scene, () => "dismayed")];
  const bubble = says("farmer", "last_weighing");
  return [
    {
      changes: { ...atRest(scene), cardsLeft, moods, pose: "pleased", banner: "thanksgiving" },
      ms: 2000,
      sound: "gasp",
      speech: t("turkey.banner.thanksgiving"),
    },
    {
      changes: { banner: null, finale: true, farmerAt: "centre", prop: "scales", moods: {}, bubble },
      ms: 1700,
      sound: "whistle",
      speech: bubble.text,
    },
  ];
}

/** @param {number} loser @param {Scene} scene @param {View} farm @param {SeatView[]} seats @returns {Beat[]} */
export function serving(loser, scene, farm, seats) {
  const [suspects, name] = [inDanger(scene.fat), nameOf(seats[loser])];
  /** @param {Mood} theirs @param {Mood} others */
  const moods = (theirs, others) => everyone(scene, (seat) => (seat === loser ? theirs : others));
  const reason = tieBreak(farm);
  /** @type {Beat[]} */
  const tie = [
    {
      changes: {
        at: inTheCentre(scene, suspects),
        moods: everyone(scene, (seat) => (suspects.includes(seat) ? "dismayed" : "smug")),
        bubble: says("farmer", "tie", { count: scene.fat[loser] }, ["fat"]),
      },
      ms: 2000,
      sound: "gasp",
    },
    { changes: { pose: "stern", bubble: reason && says("farmer", `tie_${reason}`, { name }) }, ms: 3000 },
  ];
  return [
    {
      changes: {
        at: inTheCentre(scene, []),
        prop: null,
        pose: "suspicious",
        moods: moods("worried", "worried"),
        bubble: says("farmer", "who", {}, ["fat"]),
      },
      ms: 1700,
      sound: "drumroll",
      speech: t("turkey.say.who"),
    },
    ...(reason ? tie : []),
    {
      changes: {
        at: inTheCentre(scene, [loser]),
        pose: "stern",
        moods: moods(forAChild() ? "smug" : "dismayed", "smug"),
        bubble: says(loser, "me"),
      },
      ms: 1500,
      sound: "gobble",
    },
    ...(forAChild() ? runningAway : dishingUp)(loser, scene, name),
    { changes: { sets: farm.sets, turnedUp: 0, bubble: null }, ms: 500 },
    ...seats.map(
      (_, seat) => /** @type {Beat} */ ({ changes: { turnedUp: seat + 1 }, ms: 600, sound: "card" }),
    ),
    { ms: 2200 },
  ];
}

/** @param {number} loser @param {Scene} scene @param {string} name @returns {Beat[]} */
function dishingUp(loser, scene, name) {
  return [
    {
      changes: { prop: "lid", pose: "hungry", bubble: null, moods: everyone(scene, () => "dismayed") },
      ms: 1000,
      sound: "thud",
    },
    {
      changes: {
        prop: "dish",
        slaughtered: loser,
        moods: everyone(scene, (seat) => (seat === loser ? "served" : "glad")),
        bubble: says("farmer", "dinner", { name }),
      },
      ms: 2600,
      sound: "bell",
      reaction: { seat: loser, feeling: "sad" },
    },
  ];
}

/** @param {number} loser @param {Scene} scene @param {string} name @returns {Beat[]} */
function runningAway(loser, scene, name) {
  /** @param {Mood} others */
  const moods = (others) => everyone(scene, (seat) => (seat === loser ? "running" : others));
  return [
    { changes: { prop: "gate", pose: "suspicious", moods: moods("calm") }, ms: 900, sound: "whistle" },
    {
      changes: { at: scene.at.map((_, seat) => (seat === loser ? "away" : null)), bubble: null },
      ms: 1400,
      sound: "slim",
    },
    {
      changes: {
        slaughtered: loser,
        pose: "waving",
        moods: moods("glad"),
        bubble: says("farmer", "farewell", { name }),
      },
      ms: 2600,
      sound: "gobble",
    },
  ];
}
