// How a board learns its size.

/** @import { Size } from "./layout.js" */
import { watchSize } from "../../lib/measure.js";

/** The board is drawn at this size, unseen, for the frame in which it is measured. */
export const UNMEASURED = { width: 360, height: 516, text: 16 };

/** For `created`. @param {(action: { type: "measured", size: Size }) => void} dispatch @returns {(board: HTMLElement) => void} */
export function measuring(dispatch) {
  return (board) =>
    watchSize(board, (box) => {
      const text = Number.parseFloat(getComputedStyle(board).fontSize);
      dispatch({ type: "measured", size: { ...box, text } });
    });
}
