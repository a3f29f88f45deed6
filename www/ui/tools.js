import { iconButton } from "./icons.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** @param {Player} player */
export function undoButton(player, className = "bare") {
  const undo = iconButton("undo", "Undo", () => player.dispatch({ edit: "undo" }), className);
  player.on("change", () => {
    // Unlike `disabled`, this leaves the focus where it is.
    undo.ariaDisabled = `${!player.status.can_undo}`;
  });
  return undo;
}
