// Going back to just before a move, at a new table with bots in the other seats.

import { identityOf, type Person, type Someone } from "../../lib/history";
import { skillOf } from "../../lib/progress";
import type { Replay, Review, SeatView } from "../../lib/protocol";
import type { Settings } from "../../table/game";
import { usualPlayer } from "../../table/identity";
import { newTable } from "../new-table";

/** `mover` is whoever had the seat, as `playersOf` gives them. */
type Attempt = {
  number: number;
  seat: number;
  mover: Person | "bot" | null;
  young: boolean;
  settings: Settings;
};

/** Whoever had the seat plays again, but a bot's seat goes to this device's usual player. */
export function retry(
  { game, record }: Replay,
  seats: SeatView[],
  { decisions }: Review,
  { mover, ...attempt }: Attempt,
) {
  const [seat, usual] = [seats[attempt.seat], usualPlayer()];
  const stranger = seat.name === usual.name ? usual : identityOf(seat);
  const retrying: Someone = mover === "bot" ? usual : (mover ?? stranger);
  // The table looks as it did, unless the player has a colour to bring to a bot's seat.
  const own = (mover === "bot" && usual.colour) || seat.colour;
  const colours = seats.map((each) =>
    each === seat ? own : each.colour === own ? seat.colour : each.colour,
  );
  const automatic = decisions
    .filter((each) => each.verdict === "automatic" && each.move.seat === attempt.seat)
    .map((each) => each.number);
  const asked = {
    ...attempt,
    record: record as Record<string, unknown>,
    name: retrying.name,
    face: retrying.face,
    skill: skillOf(retrying, game, attempt.young),
    colours,
    automatic,
  };
  return newTable({ game, retry: asked }, { retrying });
}
