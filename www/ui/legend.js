import { element } from "./dom.js";

/** @import { ZoneKind } from "../core/protocol.js" */

/** @param {ZoneKind} kind */
export function zoneSwatch({ color, is_dashed }) {
  const ring = element("i", { className: "swatch ring" });
  Object.assign(ring.style, { color, borderStyle: is_dashed ? "dashed" : "solid" });
  return ring;
}
