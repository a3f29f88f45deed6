// The field that goes to a generation.

import { closeDialogs } from "./dialogs.js";
import { byId } from "./dom.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** @param {Player} player */
export function mountGoTo(player) {
  const field = byId("target", HTMLInputElement);
  const go = () => {
    closeDialogs();
    player.runTask({ go_to: field.value });
  };
  byId("go").onclick = go;
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    go();
  };
}
