// From one game to the next: starting, changing game, and ending the evening.

/** @import { Table } from "./index.js" */
import { COVERS } from "../games/index.js";
import { h } from "../lib/dom.js";
import { listWithAnd, t } from "../lib/i18n.js";
import { linkTo } from "../lib/navigation.js";
import { chosenLevel, nameOf } from "../lib/people.js";
import { confirmThen, sheet } from "../lib/sheets.js";
import { art, button, icon } from "../lib/widgets.js";
import { everyone, roomOnThisDevice } from "./seats.js";

/** A change of game can leave more people on a phone than it has room for. @param {Table} table */
export function start(table) {
  const count = roomOnThisDevice(table);
  if (table.lobby.seats.filter((seat) => seat.mine).length <= count) startOrAsk(table);
  else confirmThen(t("start.crowded", { count }), t("lobby.start"), () => startOrAsk(table));
}

/** Nobody who is away is dealt in without a question to whoever starts. @param {Table} table */
function startOrAsk(table) {
  /** @param {boolean} stand_ins */
  const deal = (stand_ins) => table.moveOn({ type: "start", level: chosenLevel(), stand_ins });
  const away = () => everyone(table).filter((seat) => !seat.present);
  if (!away().length) return deal(false);
  sheet(t("start.title"), (close) => {
    /** @param {string} key @param {boolean} standIns */
    const way = (key, standIns) => button(t(key), () => deal(standIns).then(close), { primary: !standIns });
    return away().length
      ? [
          h("p", {}, t("start.away", { names: listWithAnd(away().map(nameOf)) })),
          way("start.anyway", false),
          way("start.stand_ins", true),
        ]
      : [h("p", {}, t("start.all_here")), way("lobby.start", false)];
  });
}

/** @param {Table} table @param {string | null} id */
export function replayLink({ lobby, state }, id) {
  const seat = lobby.seats.findIndex(({ mine }) => mine);
  const viewer = state.screen ? "&screen=1" : id === lobby.game_id && seat >= 0 ? `&seat=${seat}` : "";
  return `?replay=${id}&from=${lobby.code}${viewer}`;
}

/** For whoever missed its ending. @param {Table} table */
export function lastGameLink(table) {
  const { last_game, stage } = table.lobby;
  if (!last_game || stage === "over") return null;
  const link = linkTo(`${replayLink(table, last_game)}&end=1`);
  return h("a", { class: "button", ...link }, icon("chart"), t("results.last_game"));
}

/** @param {Table} table */
export function otherGameButtons(table) {
  const others = Object.keys(COVERS).filter((game) => game !== table.lobby.game);
  return (table.lobby.may_run ? others : []).map((game) =>
    h(
      "button",
      { class: "button other-game", onclick: () => table.moveOn({ type: "change_game", game }) },
      art(`emblem game-${game}`),
      t("evening.change_game", { game: t(`${game}.name`) }),
    ),
  );
}

/** @param {Table} table */
export function endEveningButton(table) {
  const { may_run, evening } = table.lobby;
  const end = async () => (await table.ask({ type: "end_evening" })) && table.dispatch({ type: "finale" });
  const onclick = () => confirmThen(t("evening.end.sure"), t("evening.end"), end);
  return (
    may_run && evening.games > 0 && h("button", { class: "button", onclick }, art("trophy"), t("evening.end"))
  );
}
