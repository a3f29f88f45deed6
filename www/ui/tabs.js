// A tab for each world.

import { catalogue } from "../core/engine.js";
import { byId, element, wasClicked } from "./dom.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { Worlds } from "./worlds.js" */

/**
 * @param {Player} player
 * @param {Worlds} worlds
 */
export function mountTabs(player, worlds) {
  const tabs = catalogue.worlds.map(({ name, title }, index) => {
    const tab = element("button", { type: "button", role: "tab", id: `tab-${name}` }, title);
    tab.setAttribute("aria-controls", "stage");
    tab.onclick = () => worlds.show(name);
    tab.onkeydown = (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      // After a click on a tab, the arrows are more useful for scrolling its board.
      if (to === undefined || wasClicked(tab)) return;
      event.preventDefault();
      tabs.at(to % tabs.length)?.focus();
      tabs.at(to % tabs.length)?.click();
    };
    return tab;
  });
  byId("tabs").append(...tabs);
  let shown = player.spec.name;
  player.on("world", () => {
    if (shown !== player.spec.name) byId("side-panel").scrollTop = 0;
    shown = player.spec.name;
    tabs.forEach((tab, index) => {
      const isShown = catalogue.worlds[index].name === player.spec.name;
      tab.ariaSelected = `${isShown}`;
      tab.tabIndex = isShown ? 0 : -1;
    });
    byId("stage").setAttribute("aria-labelledby", `tab-${player.spec.name}`);
  });
}
