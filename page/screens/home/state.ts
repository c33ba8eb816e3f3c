// What Home knows beside the preferences, which hold the player's choices.

import type { FinishedGame, GamesPage } from "../../lib/protocol";
import type { Tick } from "../../lib/store";

export type HomeState = {
  /** The edition's own list, or null until it has been loaded. */
  tables: unknown;
  past: GamesPage;
  /** Whether a way to play has been chosen since Home opened. */
  wayChosen: boolean;
};

export type HomeAction =
  | { type: "tables"; tables: unknown }
  | { type: "games"; after: FinishedGame[]; page: GamesPage }
  | { type: "forgotten"; id: string }
  | { type: "way_chosen" };

/** What Home's views and sheets are handed. */
export type Home = { state: HomeState; dispatch(action: HomeAction): void; loadTables(): void };

export const START: HomeState = {
  tables: null,
  past: { games: [], more: false },
  wayChosen: false,
};

export function update(state: HomeState, action: HomeAction | Tick): [HomeState] {
  const { games, more } = state.past;
  switch (action.type) {
    case "tables":
      return [{ ...state, tables: action.tables }];
    case "games":
      // A double tap asks for the same games twice.
      if (action.after !== games) return [state];
      return [{ ...state, past: { ...action.page, games: [...games, ...action.page.games] } }];
    case "forgotten":
      return [{ ...state, past: { games: games.filter(({ id }) => id !== action.id), more } }];
    case "way_chosen":
      return [{ ...state, wayChosen: true }];
    case "tick":
      return [state];
  }
}
