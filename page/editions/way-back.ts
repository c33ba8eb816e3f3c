// The words on Home's way back to a table.

import { t } from "../lib/i18n";
import type { Glance } from "../lib/protocol";

/** With no `stage`, nothing is known but the game. */
export function whatIsWaiting({ game, stage, round, my_turn }: Partial<Glance> & { game: string }) {
  const key = my_turn ? "turn" : round ? "round" : (stage ?? "unknown");
  return t(`home.back.${key}`, { game: t(`${game}.name`), round });
}
