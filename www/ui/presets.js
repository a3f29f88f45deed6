// The current world's ready-made runs.

import { Universe } from "../core/engine.js";
import { byId, element, setText } from "./dom.js";

/** @import { Player } from "../core/player.js" */

/**
 * @param {Player} player
 * @param {string} name
 */
export function startPreset(player, name) {
  player.send({ edit: { start_preset: { name, seed: Universe.fresh_seed() } } });
}

/** @param {Player} player */
export function mountPresets(player) {
  const [, list, note] = byId("presets").children;
  player.on("world", () => {
    const buttons = player.spec.presets.map(({ name, help }) => {
      const onclick = () => startPreset(player, name);
      return element("button", { type: "button", title: help, onclick }, name);
    });
    // A written world's presets are in its gallery.
    byId("presets").hidden = buttons.length === 0 || Boolean(player.spec.script);
    list.replaceChildren(...buttons);
  });
  player.on("change", () => {
    const begun = player.ask("preset");
    setText(note, player.spec.presets.find(({ name }) => name === begun)?.help ?? "");
  });
}
