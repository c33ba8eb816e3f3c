// Acts each event out, so that the rule is seen to happen. It moves only what the event says was moved.

/** @import { Director } from "../../kit/director.js" */
/** @import { SeatInfo, TurkeyEvent } from "../../net/protocol" */
/** @import { Scene } from "./scene.js" */
import { t } from "../../kit/i18n.js";
import { announce } from "../../kit/messages.js";
import { nameOf } from "../../kit/people.js";
import { sound } from "../../kit/sound.js";
import { cardsName } from "./pieces.js";
import { tell } from "./words.js";

/** @typedef {{ scene: Scene, seats: SeatInfo[], director: Director, element: Element, tie: string, caption(text: string): void, gather(): Promise<void> }} Stage */

/** @param {Stage} stage @param {TurkeyEvent} event */
export async function act(stage, event) {
  const { scene, director } = stage;
  const told = tell(event, stage.seats);
  /** @param {string} selector */
  const find = (selector) => stage.element.querySelector(selector);
  /** @param {number} ms @param {Parameters<typeof sound>[0] | null} noise @param {string} text */
  const hold = async (ms, noise, text = told) => {
    if (director.hurried) return;
    if (noise) sound(noise);
    stage.caption(text);
    await director.beat(ms);
  };
  /** @param {{ seat: number, coop: number, feed: string[] }} meal @param {string} text */
  const swallow = async ({ seat, coop, feed }, text) => {
    scene.spotlight = { seat, mood: feed.length ? "eating" : "sad" };
    for (const card of feed) scene.coops[coop - 1].splice(scene.coops[coop - 1].indexOf(card), 1);
    await hold(0, feed.length ? "munch" : null, text);
    await director.fly(feed, find(`.coop-${coop} .trough`), find(`.runner-${seat}`));
    scene.piles[seat]?.push(...feed);
    await hold(feed.length ? 650 : 1100, null, text);
  };

  announce(told);
  switch (event.type) {
    case "picked":
    case "has_picked":
      scene.picked[event.seat] = true;
      return;
    case "round":
      Object.assign(scene, {
        round: event.round,
        farmer: event.farmer,
        diet: null,
        picks: null,
        spotlight: null,
      });
      scene.at.fill(null);
      scene.picked.fill(false);
      return hold(700, null);
    case "diet":
      scene.diet = event.feed;
      return hold(900, "tap");
    case "dealt":
      Object.assign(scene, { cardsLeft: scene.cardsLeft - 1, inspected: null, spotlight: null });
      scene.at.fill(null);
      await director.fly([event.feed], find(".deck"), find(`.coop-${event.coop} .trough`), 200);
      scene.coops[event.coop - 1].push(event.feed);
      return hold(0, "card", t("turkey.dealing"));
    case "inspected":
      scene.inspected = event.coop;
      return hold(1700, "whistle");
    case "fined":
      scene.spotlight = { seat: event.seat, mood: "sad" };
      await hold(0, null);
      await director.fly(
        Array(event.tokens).fill("fat"),
        find(event.why === "rebound" ? ".diet" : ".the-farmer"),
        find(`.runner-${event.seat}`),
      );
      scene.fat[event.seat] += event.tokens;
      return hold(1100, "fat");
    case "force_fed":
      scene.at[event.seat] = event.coop;
      await hold(700, null);
      return swallow(event, told);
    case "revealed":
      await stage.gather();
      for (const text of ["1", "2", "3!"]) {
        scene.banner = { text };
        await hold(400, "count", t("turkey.counting"));
      }
      Object.assign(scene, { banner: null, picks: event.picks, at: [...event.picks] });
      return hold(1200, "reveal");
    case "dieted":
      scene.spotlight = { seat: event.seat, mood: event.worked ? "slimming" : "sad" };
      // Always one picture, however many cards were shed.
      await hold(0, event.worked ? "slim" : "wrong");
      if (event.worked) await director.fly([event.feed], find(`.runner-${event.seat}`), find(".diet"));
      scene.piles[event.seat] &&= scene.piles[event.seat]?.filter((card) => card !== event.feed) ?? null;
      return hold(1000, null);
    case "ate": {
      const half = event.feed.length < scene.coops[event.coop - 1].length;
      const sharing = {
        name: nameOf(stage.seats[event.seat]),
        coop: event.coop,
        cards: cardsName(event.feed),
      };
      return swallow(event, half ? t("turkey.tell.shared", sharing) : told);
    }
    case "slaughter_drawn":
      scene.at.fill(null);
      Object.assign(scene, {
        cardsLeft: scene.cardsLeft - 1,
        inspected: null,
        spotlight: null,
        banner: { picture: "slaughter" },
      });
      await hold(2200, "whistle");
      scene.banner = null;
      return;
    case "ended": {
      const tied = scene.fat.filter((fat) => fat === scene.fat[event.slaughtered]).length > 1;
      const why = tied
        ? t(`turkey.tell.tied_${stage.tie}`, { name: nameOf(stage.seats[event.slaughtered]) })
        : told;
      scene.spotlight = { seat: event.slaughtered, mood: "fleeing" };
      await hold(1700, "gobble", why);
      Object.assign(scene, { slaughtered: event.slaughtered, spotlight: null });
      return hold(1600, "fat", why);
    }
  }
}
