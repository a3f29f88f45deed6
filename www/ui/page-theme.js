// A light or a dark page: the system's choice, until the user makes one.

import { recall, remember } from "../saved/storage.js";
import { byId } from "./dom.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** @param {Player} player */
export function mountPageTheme(player) {
  byId("page-theme").onclick = followTheme((isDark) => {
    byId("page-theme").ariaPressed = `${isDark}`;
    player.dispatch({ player: { set_dark: isDark } });
  });
}

/**
 * Returns a function that chooses the other theme.
 * @param {(isDark: boolean) => void} [onChange]
 */
export function followTheme(onChange) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall("page-theme");
  const isDark = () => (chosen ? chosen === "dark" : system.matches);

  function apply() {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    onChange?.(isDark());
  }

  system.addEventListener("change", apply);
  apply();
  return () => {
    chosen = isDark() ? "light" : "dark";
    remember("page-theme", chosen);
    apply();
  };
}

export function isPageDark() {
  return document.documentElement.dataset.theme === "dark";
}
