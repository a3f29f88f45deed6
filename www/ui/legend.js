// Says what the colours and shapes on the board mean, and when the board repeats.

import { createElement } from "lucide";
import { SHAPE_BOX } from "../shim/sprites.js";
import { element, setText } from "./dom.js";

/** @import { Look, ZoneKind } from "../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** More entries than this stand in one row that scrolls. */
export const MOST_WRAPPED = 10;

/**
 * A small picture of a cell with the given palette byte.
 * @param {Look} look
 * @param {number} byte
 */
export function swatch({ swatches, emojis, background, ink }, byte) {
  const { color, shape } = swatches[byte];
  const picture = createElement([["path", { d: shape, fill: color, "fill-rule": "evenodd" }]], {
    class: "swatch",
    viewBox: `-2 -2 ${SHAPE_BOX + 4} ${SHAPE_BOX + 4}`,
    stroke: "none",
    "aria-hidden": "true",
  });
  if (emojis[byte]) {
    const place = { x: SHAPE_BOX / 2, y: 15, "font-size": 14, "text-anchor": "middle", fill: ink };
    const [emoji] = createElement([["text", place]]).children;
    picture.appendChild(emoji).textContent = emojis[byte];
  }
  picture.style.background = background;
  return picture;
}

/** @param {ZoneKind} kind */
export function zoneSwatch({ color, is_dashed }) {
  const ring = element("i", { className: "swatch ring" });
  Object.assign(ring.style, { color, borderStyle: is_dashed ? "dashed" : "solid" });
  return ring;
}

/**
 * @param {HTMLElement} list
 * @param {Player} player
 */
export function mountLegend(list, player) {
  const cycle = element("span", { role: "status" });
  player.on("frame", () => setText(cycle, player.status.cycle ?? ""));
  list.append(element("li", { className: "cycle" }, cycle));

  player.on("look", () => {
    const { look, spec } = player;
    const items = look.legend.map(({ label, bytes, ends }) => {
      const swatches = bytes.map((byte) => swatch(look, byte));
      const text = element("span", {}, label);
      // Where there are brushes, they can stand for the entries of the states that they paint.
      const isState = bytes.length === 1 && bytes[0] < spec.states.length;
      if (!ends) return element("li", { className: isState ? "state" : "" }, ...swatches, text);
      const [low, high] = ends.map((end) => element("span", {}, `${end}`));
      return element("li", { className: "scale" }, text, low, ...swatches, high);
    });
    while (list.children.length > 1) list.children[0].remove();
    list.prepend(...items);
    // A keyboard must be able to reach a row that scrolls.
    const isLong = list.classList.toggle("long", items.length > MOST_WRAPPED);
    if (isLong) list.tabIndex = 0;
    else list.removeAttribute("tabindex");
  });
}
