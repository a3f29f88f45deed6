// The toolbar over the board.

import { iconButton } from "./icons.js";

/** @import { IconName } from "./icons.js" */
/** @import { Player } from "../core/player.js" */

/** @typedef {{ isOut: (player: Player) => boolean, toggle: (player: Player) => void }} Pen */

export const ZOOM_STEP = 1.5;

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
  /** @type {(icon: IconName, label: string, kind: string, action: () => void) => HTMLElement} */
  const tool = (icon, label, kind, action) =>
    Object.assign(iconButton(icon, label, action), { className: kind });
  const draw = tool("draw", "Draw", "editing draw", () => pen.toggle(player));
  const undo = Object.assign(undoButton(player), { className: "bare editing undo" });
  const redo = tool("redo", "Redo", "bare editing", () => player.send({ edit: "redo" }));
  root.prepend(draw);
  root.append(
    undo,
    redo,
    tool("zoom-out", "Zoom out", "bare roomy", () => player.zoom(1 / ZOOM_STEP)),
    tool("zoom-in", "Zoom in", "bare roomy", () => player.zoom(ZOOM_STEP)),
    tool("fit", "Fit", "bare", () => player.sendQuietly({ view: "fit" })),
  );

  player.on("change", () => {
    draw.ariaPressed = `${pen.isOut(player)}`;
    redo.ariaDisabled = `${!player.status.can_redo}`;
    player.canvas.classList.toggle("drawing", player.hasPen);
  });
}

/** @param {Player} player */
export function undoButton(player) {
  const undo = iconButton("undo", "Undo", () => player.send({ edit: "undo" }));
  player.on("change", () => {
    // Unlike `disabled`, this leaves the focus where it is.
    undo.ariaDisabled = `${!player.status.can_undo}`;
  });
  return undo;
}
