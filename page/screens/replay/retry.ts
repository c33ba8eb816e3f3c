// Going back to just before a move, at a new table with bots in the other seats.

import { identityOf, type Person, type Someone } from "../../lib/history";
import { chosenLevel, gentlePreset } from "../../lib/people";
import type { Decision, Replay, SeatView } from "../../lib/protocol";
import { usualPlayer } from "../../table/identity";
import { chosenPreset } from "../../table/presets";
import { newTable } from "../new-table";

/**
 * Whoever made the move plays again, but a bot's seat goes to this device's usual player.
 * @param mover Whoever had the seat, as `playersOf` gives them.
 */
export function retry(
  { game, record }: Replay,
  seats: SeatView[],
  mover: Person | "bot" | null,
  decisions: Decision[],
  { number, move }: Decision,
) {
  const [seat, usual] = [seats[move.seat], usualPlayer()];
  const stranger = seat.name === usual.name ? usual : identityOf(seat);
  const retrying: Someone = mover === "bot" ? usual : (mover ?? stranger);
  // The table looks as it did, unless the player has a colour to bring to a bot's seat.
  const own = (mover === "bot" && usual.colour) || seat.colour;
  const colours = seats.map((each) =>
    each === seat ? own : each.colour === own ? seat.colour : each.colour,
  );
  const preset = gentlePreset(chosenPreset(game));
  const automatic = decisions
    .filter((each) => each.verdict === "automatic" && each.move.seat === move.seat)
    .map((each) => each.number);
  const asked = {
    record: record as Record<string, unknown>,
    number,
    name: retrying.name,
    face: retrying.face,
    colours,
    preset,
    level: chosenLevel(),
    automatic,
  };
  return newTable({ game, retry: asked }, { retrying });
}
