// Going back to just before a move, at a new table with bots in the other seats.

/** @import { Decision, Replay, SeatView } from "../../net/protocol" */
import { chosenLevel } from "../../lib/people.js";
import { chosenPreset } from "../../lib/presets.js";
import { usualIdentity } from "../../table/identity.js";
import { openNewTable } from "../errands.js";

/**
 * Whoever made the move plays again, but a bot's seat goes to this device's usual player.
 * @param {Replay} replay @param {SeatView[]} seats @param {Decision[]} decisions @param {Decision} decision
 */
export function retry({ game, record }, seats, decisions, { number, move }) {
  const [mover, usual] = [seats[move.seat], usualIdentity([])];
  const { name, face } = mover.face === "bot" || mover.name === usual.name ? usual : mover;
  const preset = ["child", "grandparents"].find((each) => each === chosenPreset(game));
  const automatic = decisions
    .filter((each) => each.verdict === "automatic" && each.move.seat === move.seat)
    .map((each) => each.number);
  const asked = { record, number, name, face, preset, level: chosenLevel(), automatic };
  return openNewTable({ game, retry: asked }, {});
}
