// The options that links and the element have beside the settings. The engine reads them.

import { Universe } from "../core/engine.js";

/** @param {URLSearchParams | string} link */
export function playerOptions(link) {
  return Universe.player_options(`${link}`);
}

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
