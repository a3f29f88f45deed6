// What the pen puts down, in worlds with more than one kind of cell.

import { element, uniqueId } from "./dom.js";
import { MOST_WRAPPED, swatch, zoneSwatch } from "./legend.js";

/** @import { Brush } from "../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountBrushes(root, player) {
  const name = uniqueId();
  /** @type {{ brush: Brush, input: HTMLInputElement, picture: HTMLElement, label: HTMLElement }[]} */
  let brushes = [];

  /**
   * @param {Brush} brush
   * @param {string} text
   */
  function choice(brush, text) {
    const input = element("input", { type: "radio", name });
    const picture = element("span");
    input.onclick = () => {
      player.dispatch({ tool: { set_brush: brush } });
      player.setDrawing(true);
    };
    const label = element("label", {}, input, picture, element("span", {}, text));
    brushes.push({ brush, input, picture, label });
    return label;
  }

  function build() {
    const { states, zone_kinds } = player.spec;
    brushes = [];
    root.hidden = states.length <= 2 && zone_kinds.length === 0;
    root.classList.toggle("long", states.length + zone_kinds.length > MOST_WRAPPED);
    if (root.hidden) return root.replaceChildren();
    root.replaceChildren(
      ...states.slice(1).map((label, index) => choice({ state: index + 1 }, label)),
      choice({ state: 0 }, "Erase"),
      ...zone_kinds.map(({ label }, zone) => choice({ zone }, label)),
    );
  }

  player.on("world", build);
  player.on("states", build);
  player.on("change", () => {
    if (root.hidden) return;
    const { brush: chosen, allowed } = player.view.tools;
    for (const { brush, input, label } of brushes) {
      input.checked = player.isDrawing && isSame(brush, chosen);
      label.hidden = allowed?.some((other) => isSame(brush, other)) === false;
    }
  });
  player.on("look", () => {
    for (const { brush, picture } of brushes) {
      picture.replaceChildren(
        "zone" in brush
          ? zoneSwatch(player.spec.zone_kinds[brush.zone])
          : swatch(player.look, brush.state),
      );
    }
  });
}

/** @type {(one: Brush, other: Brush) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
