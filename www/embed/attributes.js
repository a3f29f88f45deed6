// The attributes of <life-tank>. The build reads this too, for the element's types.

/** @import { Catalogue } from "../shim/protocol.js" */

/** These say which board to start from, as a link's parameters do. */
export const SOURCES = ["world", "scene", "pattern", "preset", "rules", "goal", "columns", "rows"];
/** These shape the player around the board. */
export const OPTIONS = ["controls", "draw", "autoplay", "alt", "learn", "edit"];

/** @param {Catalogue} catalogue */
export function settingAttributes({ settings }) {
  // On an element, these two would suggest pixels; `columns` and `rows` stand for them.
  return settings.filter((name) => name !== "width" && name !== "height");
}

/** @param {Catalogue} catalogue */
export function allAttributes(catalogue) {
  return ["src", ...SOURCES, ...OPTIONS, ...settingAttributes(catalogue)];
}
