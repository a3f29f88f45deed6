// What the compact player keeps from the page around it, and what it leaves to that page.

import { connectPointer } from "../shim/pointer.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** A dialog of the page that holds the player needs these two. */
const SHARED_KEYS = ["Tab", "Escape"];

/**
 * A page's shortcuts cannot see that a key was meant for a field inside a shadow root.
 * @param {HTMLElement} root
 */
export function keepKeys(root) {
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    root.addEventListener(type, (event) => {
      if (event.defaultPrevented || !SHARED_KEYS.includes(event.key)) event.stopPropagation();
    });
  }
}

/**
 * The wheel and a pinch are the page's until the reader turns to the board. A swipe is the page's
 * unless the reader has taken up the pen.
 * @param {Player} player
 * @param {HTMLElement} tools
 */
export function sharePointer(player, tools) {
  const { canvas } = player;
  let hasChosen = false;
  const takesSwipes = () => hasChosen && player.isDrawing && !player.status.is_predicting;
  /** @param {Event} event */
  const noteChoice = ({ target }) => {
    hasChosen ||= target instanceof Element && Boolean(target.closest(".draw, .brushes"));
  };
  tools.addEventListener("click", noteChoice, { capture: true });
  player.on("change", () => canvas.classList.toggle("takes-swipes", takesSwipes()));
  connectPointer(player.board, { takesWheelAndPinch: () => canvas.matches(":focus"), takesSwipes });
}
