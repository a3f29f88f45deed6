// Asks before a switch or a button drops cells off the edge of a smaller board.

import { closeDialogs, openDialog } from "./dialogs.js";
import { byId, setText } from "./dom.js";
import { changeSetting } from "./settings.js";

/** @import { Player } from "../core/player.js" */

/** @param {Player} player */
export function mountCropping(player) {
  /**
   * @param {Event} event
   * @param {"loss_to_edges" | { loss_to_defaults: { group: string } }} query
   * @param {() => void} goOn
   */
  function ask(event, query, goOn) {
    player.touch((universe) => {
      const loss = universe.ask(query);
      if (!loss) return;
      event.stopPropagation();
      player.setPlaying(false);
      setText(byId("crop-text"), `${loss} Undo brings them back.`);
      byId("crop").onclick = () => {
        closeDialogs();
        goOn();
      };
      openDialog("crop-dialog");
    });
  }

  /** @param {Event} event */
  function beforeLeavingPlane(event) {
    const box = /** @type {HTMLInputElement} */ (event.target);
    if (!box.closest("[data-setting=infinite]") || box.checked) return;
    const leave = changeSetting(player, { name: "infinite", effect: "board" });
    ask(event, "loss_to_edges", () => leave(false, "now"));
  }

  /** @param {Event} event */
  function beforeDefaults(event) {
    const group = /** @type {Element} */ (event.target).closest("button")?.dataset.defaults;
    if (!group) return;
    const restore = () => player.send({ edit: { restore_defaults: group } });
    ask(event, { loss_to_defaults: { group } }, restore);
  }

  byId("settings").addEventListener("change", beforeLeavingPlane, { capture: true });
  byId("settings").addEventListener("click", beforeDefaults, { capture: true });
  byId("keep-cells").onclick = closeDialogs;
}
