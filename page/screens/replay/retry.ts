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
  seat: SeatView,
  mover: Person | "bot" | null,
  decisions: Decision[],
  { number, move }: Decision,
) {
  const usual = usualPlayer();
  const stranger = seat.name === usual.name ? usual : identityOf(seat);
  const retrying: Someone = mover === "bot" ? usual : (mover ?? stranger);
  const preset = gentlePreset(chosenPreset(game));
  const automatic = decisions
    .filter((each) => each.verdict === "automatic" && each.move.seat === move.seat)
    .map((each) => each.number);
  const asked = {
    record: record as Record<string, unknown>,
    number,
    name: retrying.name,
    face: retrying.face,
    preset,
    level: chosenLevel(),
    automatic,
  };
  return newTable({ game, retry: asked }, { retrying });
}
