// Everyone who moves about the farm, with their props and what they say.

import { classes, h, part } from "../../lib/dom";
import { faceOf } from "../../lib/people";
import type { SeatView } from "../../lib/protocol";
import { art, icon } from "../../lib/widgets";
import type { Said } from "../../table/chatter/speech";
import { speech } from "../../table/chatter/speech";
import { leaders } from "../../table/leaders";
import { bird } from "./bird";
import { farmer } from "./farmer";
import type { Layout, Spot } from "./layout";
import { farmerSpot, homeOf, pixels, turkeySpot } from "./layout";
import { feedStacks } from "./pieces";
import type { Bubble, Scene } from "./scene";
import { moodOf } from "./scene";
import type { Company } from "./state";

/** How many tokens lie in each row of a heap, from the ground up. More than these are only counted. */
const HEAP = [3, 3, 2, 1, 1, 1, 1, 1];

export function characters(layout: Layout, scene: Scene, { seats, said }: Company) {
  const { at, picks, prop, banner, bubble } = scene;
  const spots = seats.map((_, seat) => turkeySpot(layout, at, seat));
  const his = farmerSpot(layout, scene);
  const turkeys = seats.map((info, seat) =>
    part(runner, layout.bird, spots[seat], info, seat, {
      out: at[seat] !== null,
      sign:
        at[seat] === null &&
        (picks && picks[seat] !== undefined ? String(picks[seat] ?? "?") : scene.picked[seat]),
      raised: banner === "drumroll" || banner === "reveal",
      fat: scene.fat[seat],
      mood: moodOf(scene, seat),
      hat: scene.farmer === seat,
      sweating: scene.slaughtered === null && leaders(scene.fat).includes(seat),
    }),
  );
  return [
    // The key keeps them from walking to their new places when the screen is turned.
    h(
      "div",
      {
        class: classes("cast", { grand: scene.finale }),
        key: `${layout.w} ${layout.h}`,
        "aria-hidden": true,
      },
      h("div", standing("the-farmer", layout.bird, his), part(farmer, scene.pose)),
      prop && part(centrepiece, layout.centre, prop, at.indexOf("centre")),
      turkeys,
      seats.map((_, seat) => part(heap, layout, seat, scene.fat[seat])),
      bubble && storyBubble(layout, scene, bubble, bubble.by === "farmer" ? his : spots[bubble.by]),
    ),
    h(
      "div",
      { class: "sayings", "data-floats": true },
      // Neighbours who speak at once take turns above and below.
      said.map(
        (words, seat) =>
          words && saying(layout, seat, words, seat % 2 === 1 && Boolean(said[seat - 1] || said[seat + 1])),
      ),
    ),
  ];
}

function saying(layout: Layout, seat: number, words: Said, low: boolean) {
  const { flank, slot, w, yard, text } = layout;
  const { x, y, size } = homeOf(layout, seat);
  const width = "sticker" in words ? slot : Math.min(slot * 1.6, text * 14);
  const left = Math.max(flank, Math.min(x - width / 2, w - flank - width));
  const height = Math.max(y - size * 0.85 - yard, text * 3);
  return h(
    "div",
    {
      class: classes("saying", { low: low && "line" in words, right: x > w / 2 }),
      style: pixels({ left, width, "--foot": yard + height }),
    },
    speech(words),
  );
}

function standing(className: string, drawnAt: number, { x, y, size }: Spot) {
  const transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${(size / drawnAt).toFixed(3)})`;
  return { class: `mover ${className}`, style: { transform } };
}

/** A `sign` is true while its pick is secret. */
function runner(
  drawnAt: number,
  spot: Spot,
  info: SeatView,
  seat: number,
  {
    out,
    sign,
    raised,
    ...looks
  }: Parameters<typeof bird>[1] & { out: boolean; sign: boolean | string; raised: boolean },
) {
  return h(
    "div",
    standing(classes(`runner runner-${seat}`, { out }), drawnAt, spot),
    part(bird, info.colour, looks),
    out && looks.mood !== "served" && faceOf(info),
    sign &&
      h(
        "span",
        { class: classes("sign", { raised, secret: sign === true }), key: sign },
        sign === true ? icon("check") : sign,
      ),
  );
}

function heap(layout: Layout, seat: number, count: number) {
  const { x, y, size } = homeOf(layout, seat);
  // It leans to the right, clear of the turkey's face.
  const tokens = HEAP.flatMap((across, row) =>
    Array.from({ length: across }, (_, n) => ({
      right: `${n * 0.8 + (row % 2) * 0.12}em`,
      bottom: `${row * 0.6}em`,
      rotate: `${((row * 5 + n * 3) % 4) * 6 - 9}deg`,
    })),
  );
  const token = size * (layout.slot > size * 1.4 ? 0.28 : 0.24);
  const left = x + Math.min(size * 0.85, layout.slot / 2);
  return h(
    "div",
    { class: `heap heap-${seat}`, style: pixels({ left, top: y, "font-size": token }) },
    tokens.slice(0, count).map((style) => h("i", { class: "art fat", style })),
  );
}

/** The needle swings alike for every turkey, since weights are secret. */
function centrepiece({ x, y, size }: Spot, prop: string, seat: number) {
  const parts = prop === "gate" ? ["gate"] : ["dish", "lid"];
  return h(
    "div",
    { class: `centrepiece with-${prop}`, style: pixels({ left: x, top: y, "font-size": size }) },
    prop === "scales"
      ? h("i", { class: "scales" }, h("i", { class: classes("needle", { swung: seat >= 0 }), key: seat }))
      : parts.map((name) => h("i", { class: name })),
  );
}

function storyBubble(
  layout: Layout,
  { at, farmerAt }: Scene,
  { by, text, pictures = [] }: Bubble,
  { x, y, size }: Spot,
) {
  // At a coop it hangs below the speaker, so that the food can still be seen.
  const place = by === "farmer" ? farmerAt : at[by];
  const below = typeof place === "number";
  const top = Math.min(y - size, place === "centre" ? layout.centre.y - layout.centre.size : Infinity);
  const shown = pictures[0] === "fat" ? pictures.map((each) => art(each)) : feedStacks(pictures);
  const words = h("p", { class: "story", key: text, "data-floats": true }, h("span", {}, text), shown);
  const style = { "--x": `${((x / layout.w) * 100).toFixed(1)}%`, ...pixels({ "--y": below ? y : top }) };
  return h("div", { class: classes("telling", { below }), style }, words);
}
