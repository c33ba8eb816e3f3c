// The games, by name. The first is the one that Home offers to a newcomer.

import type { Game } from "../table/game";
import { game as market } from "./market/index";
import { game as turkey } from "./turkey/index";

export const GAMES: Record<string, Game> = { turkey, market };

/** The name may come from an address or from storage, and so be anything. */
export function gameNamed(name: string | null): Game | undefined {
  return Object.values(GAMES).find((game) => game.name === name);
}
