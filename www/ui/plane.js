// The page's part in the infinite plane: going to a generation, and leaving the plane.

import { closeDialogs, openDialog } from "./dialogs.js";
import { byId, setText } from "./dom.js";

/** @import { Player } from "../core/player.js" */

/** @param {Player} player */
export function mountGoTo(player) {
  const field = byId("target", HTMLInputElement);
  const go = () => {
    closeDialogs();
    player.run({ go_to: field.value });
  };
  byId("go").onclick = go;
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    go();
  };
}

/**
 * Asks before the move to a bounded board loses cells.
 * @param {Player} player
 */
export function mountLeavingPlane(player) {
  /** @param {Event} event */
  const ask = (event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    if (!box.closest("[data-setting=infinite]") || box.checked) return;
    player.touch((universe) => {
      const lost = universe.ask("lost_to_edges");
      if (!lost) return;
      event.stopPropagation();
      player.setPlaying(false);
      const board = `${universe.width()}×${universe.height()}`;
      setText(
        byId("leave-text"),
        `Cells that do not fit on the ${board} board: ${lost}. Undo brings them back.`,
      );
      openDialog("leave-dialog");
    });
  };
  byId("settings").addEventListener("change", ask, { capture: true });
  byId("stay").onclick = closeDialogs;
  byId("leave").onclick = () => {
    closeDialogs();
    player.act((universe) => universe.set("infinite", false));
  };
}
