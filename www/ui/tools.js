// The toolbar over the board.

import { byId } from "./dom.js";

/** @import { Player } from "../core/player.js" */

export const ZOOM_STEP = 1.5;

/** @param {Player} player */
export function mountTools(player) {
  byId("draw").onclick = () => player.setDrawing(!player.isDrawing);
  byId("undo").onclick = () => player.act((universe) => universe.undo());
  byId("redo").onclick = () => player.act((universe) => universe.redo());
  byId("zoom-in").onclick = () => player.zoom(ZOOM_STEP);
  byId("zoom-out").onclick = () => player.zoom(1 / ZOOM_STEP);
  byId("fit").onclick = () => player.touch((universe) => universe.fit());

  player.on("change", () => {
    byId("draw").ariaPressed = `${player.isDrawing}`;
    // Unlike `disabled`, this leaves the focus where it is.
    byId("undo").ariaDisabled = `${!player.universe.can_undo()}`;
    byId("redo").ariaDisabled = `${!player.universe.can_redo()}`;
    player.canvas.classList.toggle("drawing", player.isDrawing);
  });
}
