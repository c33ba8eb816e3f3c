// Everyone who moves about the farm, with their props and what they say.

import { classes, h, part } from "../../lib/dom";
import type { SeatView } from "../../lib/protocol";
import { art } from "../../lib/widgets";
import type { Said } from "../../table/chatter/speech";
import { speech } from "../../table/chatter/speech";
import { leaders } from "../../table/leaders";
import { bird } from "./bird";
import { farmer } from "./farmer";
import type { Layout, Spot } from "./layout";
import { farmerSpot, homeOf, pixels, tokenSpot, turkeySpot } from "./layout";
import { feedStacks, plate, token } from "./pieces";
import type { Bubble, Eaten, Scene } from "./scene";
import { moodOf } from "./scene";
import type { Company } from "./state";

export function characters(layout: Layout, scene: Scene, { seats, said }: Company) {
  const { at, picks, picked, meals, prop, bubble } = scene;
  const spots = seats.map((_, seat) => turkeySpot(layout, at, seat));
  const his = farmerSpot(layout, scene);
  const turkeys = seats.map((info, seat) =>
    h(
      "div",
      standing(classes(`runner runner-${seat}`, { out: at[seat] !== null }), layout.bird, spots[seat]),
      turkey(scene, info, seat),
    ),
  );
  const tokens = seats.map(
    ({ colour }, seat) =>
      (picked[seat] || picks?.[seat] !== undefined) &&
      h(
        "div",
        {
          ...standing(`laid laid-${seat}`, layout.bird, tokenSpot(layout, scene, seat)),
          "data-floats": true,
        },
        token(colour, picks?.[seat]),
      ),
  );
  const plates = meals.map((meal, seat) => meal && !scene.finale && part(plateAtHome, layout, seat, meal));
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
      plates,
      tokens,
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

export function turkey(scene: Scene, { colour, face, name }: SeatView, seat: number) {
  return part(bird, colour, {
    fat: scene.fat[seat],
    mood: moodOf(scene, seat),
    hat: scene.farmer === seat,
    sweating: scene.slaughtered === null && leaders(scene.fat).includes(seat),
    badge: { face, name },
  });
}

function plateAtHome(layout: Layout, seat: number, meal: Eaten) {
  const { x, size } = homeOf(layout, seat);
  const style = pixels({ left: x, top: layout.perch, "--room": layout.slot, "--morsel": size * 0.38 });
  return h("div", { class: `setting setting-${seat}`, style, "data-floats": true }, plate(meal));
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
  { at, farmerAt, picks, nearest }: Scene,
  { by, text, pictures = [] }: Bubble,
  { x, y, size }: Spot,
) {
  // At a coop it hangs below the speaker, so that the food can still be seen.
  const place = by === "farmer" ? farmerAt : at[by];
  // A phone's yard is full at mealtime, so it goes on the fence, unless the order there is what it speaks of.
  const onTheFence = picks && nearest === null && (layout.shape === "upright" || layout.shape === "sideways");
  const below = onTheFence || typeof place === "number";
  const top = Math.min(y - size, place === "centre" ? layout.centre.y - layout.centre.size : Infinity);
  const shown = pictures[0] === "fat" ? pictures.map((each) => art(each)) : feedStacks(pictures);
  const words = h("p", { class: "story", key: text, "data-floats": true }, h("span", {}, text), shown);
  const style = {
    "--x": `${((x / layout.w) * 100).toFixed(1)}%`,
    ...pixels({ "--y": onTheFence ? layout.perch : below ? y : top }),
  };
  return h("div", { class: classes("telling", { below }), style }, words);
}
