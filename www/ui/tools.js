// The toolbar over the board.

import { zoom } from "../core/actions.js";
import { iconButton } from "./icons.js";
import { travel } from "./undo.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** @typedef {{ isOut: (player: Player) => boolean, toggle: (player: Player) => void }} Pen */

/** @type {Pen} */
const LONE_PEN = {
  isOut: (player) => player.isDrawing,
  toggle: (player) => player.setDrawing(!player.isDrawing),
};

/**
 * Puts Draw first in `root`, and the other tools after whatever `root` holds.
 * @param {HTMLElement} root
 * @param {Player} player
 * @param {Pen} pen
 */
export function mountTools(root, player, pen = LONE_PEN) {
  const draw = iconButton("draw", "Draw", () => pen.toggle(player), "editing draw");
  const undo = undoButton(player, "bare editing undo");
  const redo = iconButton("redo", "Redo", () => travel(player, "redo"), "bare editing");
  root.prepend(draw);
  root.append(
    undo,
    redo,
    iconButton("zoom-out", "Zoom out", () => zoom(player, "out"), "bare roomy"),
    iconButton("zoom-in", "Zoom in", () => zoom(player, "in"), "bare roomy"),
    iconButton("fit", "Fit", () => player.dispatch({ view: "fit" }), "bare"),
  );

  player.on("change", () => {
    draw.ariaPressed = `${pen.isOut(player)}`;
    redo.ariaDisabled = `${!player.status.can_redo}`;
    player.canvas.classList.toggle("drawing", player.hasPen);
  });
}

/** @param {Player} player */
export function undoButton(player, className = "bare") {
  const undo = iconButton("undo", "Undo", () => travel(player, "undo"), className);
  player.on("change", () => {
    // Unlike `disabled`, this leaves the focus where it is.
    undo.ariaDisabled = `${!player.status.can_undo}`;
  });
  return undo;
}
