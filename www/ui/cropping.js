// Asks before a control drops cells off the edge of a smaller board.

import { closeDialogs, openDialog } from "./dialogs.js";
import { byId, setText } from "./dom.js";
import { changeSetting } from "./settings.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { Query } from "../core/protocol.js" */

/** @param {Player} player */
export function mountCropping(player) {
  /**
   * @param {Event} event
   * @param {Extract<Query, { loss_to_edges: unknown } | { loss_to_defaults: unknown }>} query
   * @param {() => void} goOn
   */
  function ask(event, query, goOn) {
    player.dispatch((universe) => {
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
  function beforeOtherEdges(event) {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const name = control.closest("[data-setting]")?.getAttribute("data-setting");
    if (name !== "infinite" && name !== "surface") return;
    const value = name === "infinite" ? control.checked : control.value;
    const leave = changeSetting(player, { name, effect: "board" });
    ask(event, { loss_to_edges: { name, value } }, () => leave(value, "now"));
  }

  /** @param {Event} event */
  function beforeDefaults(event) {
    const group = /** @type {Element} */ (event.target).closest("button")?.dataset.defaults;
    if (!group) return;
    const restore = () => player.dispatch({ edit: { restore_defaults: group } });
    ask(event, { loss_to_defaults: { group } }, restore);
  }

  byId("settings").addEventListener("change", beforeOtherEdges, { capture: true });
  byId("settings").addEventListener("click", beforeDefaults, { capture: true });
  byId("keep-cells").onclick = closeDialogs;
}
