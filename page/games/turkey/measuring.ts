// How a board learns its size.

import { watchSize } from "../../lib/measure";
import type { Size } from "./layout";

/** The board is drawn at this size, unseen, for the frame in which it is measured. */
export const UNMEASURED = { width: 360, height: 516, text: 16 };

/** For `created`. */
export function measuring(
  dispatch: (action: { type: "measured"; size: Size }) => void,
): (board: HTMLElement) => void {
  return (board) =>
    watchSize(board, (box) => {
      const text = Number.parseFloat(getComputedStyle(board).fontSize);
      dispatch({ type: "measured", size: { ...box, text } });
    });
}
