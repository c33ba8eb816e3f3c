// Going back to just before a move, at a new table with bots in the other seats.

import { chosenLevel, gentlePreset } from "../../lib/people";
import type { Decision, Replay, SeatView } from "../../lib/protocol";
import { usualIdentity } from "../../table/identity";
import { chosenPreset } from "../../table/presets";
import { newTable } from "../new-table";

/** Whoever made the move plays again, but a bot's seat goes to this device's usual player. */
export function retry(
  { game, record }: Replay,
  seats: SeatView[],
  decisions: Decision[],
  { number, move }: Decision,
) {
  const [mover, usual] = [seats[move.seat], usualIdentity([])];
  const { name, face } = mover.face === "bot" || mover.name === usual.name ? usual : mover;
  const preset = gentlePreset(chosenPreset(game));
  const automatic = decisions
    .filter((each) => each.verdict === "automatic" && each.move.seat === move.seat)
    .map((each) => each.number);
  const asked = {
    record: record as Record<string, unknown>,
    number,
    name,
    face,
    preset,
    level: chosenLevel(),
    automatic,
  };
  return newTable({ game, retry: asked });
}
