// The address of a game's lesson.

import type { Game } from "../../table/game";

/** @param table The code of one to go back to afterwards. */
export function lessonQuery(game: Game, child: boolean, table?: string) {
  return `?learn=${game.name}${child && game.childrensLesson ? "&child=1" : ""}${table ? `&from=${table}` : ""}`;
}
