// Undo and Redo, and whether their keys belong to the board or to the field that has the focus.

import { takesText } from "./dom.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** Fields that show a value of the board, and send theirs once it is entered. */
const BOARD_FIELDS = "[data-setting] input, #zones input";

/**
 * It pauses, or else what comes back would change before it could be seen.
 * @param {Player} player
 * @param {"undo" | "redo"} way
 */
export function travel(player, way) {
  if (!player.status[`can_${way}`]) return;
  player.setPlaying(false);
  player.dispatch({ edit: way });
}

/** Returns a test of whether an element holds typing that the browser should undo by itself. */
export function watchTyping() {
  /** @type {EventTarget | null} */
  let unsent = null;
  document.addEventListener("input", ({ target }) => {
    unsent = target;
  });
  for (const type of ["change", "focusout"]) {
    document.addEventListener(type, () => {
      unsent = null;
    });
  }
  return (/** @type {Element} */ target) => {
    if (!takesText(target) || target.matches("select")) return false;
    return !target.matches(BOARD_FIELDS) || target === unsent || target.ariaInvalid === "true";
  };
}
