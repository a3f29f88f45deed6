// A small picture of some cells, as the engine sketches them.

import { createElement } from "lucide";

/** @import { IconNode } from "lucide" */
/** @import { Thumbnail } from "../core/protocol.js" */

/**
 * @param {Thumbnail} sketch
 * @param {number} [margin] how many times as wide as the cells it is
 * @param {number} [leastSpan] in cells, so that small patterns look small
 */
export function sketched({ bounds, background, layers }, margin = 1, leastSpan = 0) {
  const { left, top, width, height } = bounds;
  const span = Math.max(leastSpan, margin * Math.max(width, height));
  /** @type {IconNode} */
  const paths = layers.map(([color, d]) => ["path", color ? { d, fill: color } : { d }]);
  const picture = createElement(paths, {
    class: "sketch",
    viewBox: `${left + (width - span) / 2} ${top + (height - span) / 2} ${span} ${span}`,
    "aria-hidden": "true",
  });
  picture.style.background = background ?? "";
  return picture;
}
