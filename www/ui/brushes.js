// What the pen puts down, in worlds with more than one kind of cell.

import { element, uniqueId } from "./dom.js";
import { swatch, zoneSwatch } from "./legend.js";

/** @import { Player } from "../core/player.js" */

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountBrushes(root, player) {
  const name = uniqueId();
  /** @type {{ value: number | string, input: HTMLInputElement, picture: HTMLElement }[]} */
  let brushes = [];

  /**
   * @param {number | string} value a state, or a kind of zone
   * @param {string} label
   */
  function brush(value, label) {
    const input = element("input", { type: "radio", name });
    const picture = element("span");
    input.onclick = () => {
      player.act((universe) =>
        typeof value === "number" ? universe.set_brush(value) : universe.set_zone_brush(value),
      );
      player.setDrawing(true);
    };
    brushes.push({ value, input, picture });
    return element("label", {}, input, picture, label);
  }

  player.on("world", () => {
    const { states, zone_kinds } = player.spec;
    brushes = [];
    root.hidden = states.length <= 2;
    root.replaceChildren(
      ...states.slice(1).map((label, index) => brush(index + 1, label)),
      brush(0, "Erase"),
      ...zone_kinds.map((kind) => brush(kind.name, kind.label)),
    );
  });
  player.on("change", () => {
    const chosen = player.universe.brush();
    for (const { value, input, picture } of brushes) {
      const kind = player.spec.zone_kinds.find((kind) => kind.name === value);
      input.checked = player.isDrawing && value === chosen;
      picture.replaceChildren(kind ? zoneSwatch(kind) : swatch(player.look, Number(value)));
    }
  });
}
