// The beats of the ending. They name whoever becomes dinner, or for a child runs away, and leave the winner to the results.

import { t } from "../../../lib/i18n";
import { nameOf } from "../../../lib/people";
import { forAChild } from "../../../lib/prefs";
import type { SeatView } from "../../../lib/protocol";
import { leaders } from "../../../table/leaders";
import type { Beat } from "../beats";
import { atRest, everyone, inTheCentre, says } from "../beats";
import type { Mood } from "../bird";
import type { View } from "../protocol";
import type { Scene } from "../scene";
import { tieBreak } from "../words";

export function thanksgiving(scene: Scene): Beat[] {
  const [cardsLeft, moods] = [scene.cardsLeft - 1, everyone(scene, () => "dismayed")];
  const bubble = says("farmer", "last_weighing");
  return [
    {
      changes: { ...atRest(scene), cardsLeft, moods, pose: "pleased", lastCard: true },
      ms: 1700,
      sound: "gasp",
      speech: t("turkey.banner.thanksgiving"),
    },
    {
      changes: { lastCard: false, finale: true, farmerAt: "centre", prop: "scales", moods: {}, bubble },
      ms: 1400,
      sound: "whistle",
      speech: bubble.text,
    },
  ];
}

export function serving(loser: number, scene: Scene, farm: View, seats: SeatView[]): Beat[] {
  const [suspects, name] = [leaders(scene.fat), nameOf(seats[loser])];
  const moods = (theirs: Mood, others: Mood) => everyone(scene, (seat) => (seat === loser ? theirs : others));
  const reason = tieBreak(farm);
  const tie: Beat[] = [
    {
      changes: {
        at: inTheCentre(scene, suspects),
        moods: everyone(scene, (seat) => (suspects.includes(seat) ? "dismayed" : "smug")),
        bubble: says("farmer", "tie", { count: scene.fat[loser] }, ["fat"]),
      },
      ms: 1700,
      sound: "gasp",
    },
    {
      changes: {
        pose: "stern",
        bubble: reason && says("farmer", `tie_${reason}`, { name }),
        nearest: reason === "nearest" ? loser : null,
      },
      ms: 2800,
    },
  ];
  return [
    {
      changes: {
        at: inTheCentre(scene, []),
        prop: null,
        nearest: null,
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
        nearest: null,
        moods: moods(forAChild() ? "smug" : "dismayed", "smug"),
        bubble: says(loser, "me"),
      },
      ms: 1500,
      sound: "gobble",
    },
    ...(forAChild() ? runningAway : dishingUp)(loser, scene, name),
    { changes: { sets: farm.sets, turnedUp: 0, bubble: null }, ms: 300 },
    ...seats.map((_, seat): Beat => ({ changes: { turnedUp: seat + 1 }, ms: 400, sound: "card" })),
    { ms: 1600 },
  ];
}

function dishingUp(loser: number, scene: Scene, name: string): Beat[] {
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

function runningAway(loser: number, scene: Scene, name: string): Beat[] {
  const moods = (others: Mood) => everyone(scene, (seat) => (seat === loser ? "running" : others));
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
