// A light or a dark page: the system's choice, until the user makes one.

import { recall, remember } from "../saved/storage.js";
import { byId } from "./dom.js";

/** @import { Player } from "../core/player.js" */

/** @param {Player} player */
export function mountPageTheme(player) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall("page-theme");
  const isDark = () => (chosen ? chosen === "dark" : system.matches);

  function apply() {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    byId("page-theme").ariaPressed = `${isDark()}`;
    player.setDark(isDark());
  }

  byId("page-theme").onclick = () => {
    chosen = isDark() ? "light" : "dark";
    remember("page-theme", chosen);
    apply();
  };
  system.addEventListener("change", apply);
  apply();
}
