// The current world's ready-made runs.

import { byId, element, setText } from "./dom.js";

/** @import { Player } from "../core/player.js" */

/** @param {Player} player */
export function mountPresets(player) {
  const [, list, note] = byId("presets").children;
  player.on("world", () => {
    const buttons = player.spec.presets.map(({ name, help }) => {
      const onclick = () => {
        player.act((universe) => universe.start_preset(name));
        setText(note, help);
      };
      return element("button", { type: "button", title: help, onclick }, name);
    });
    byId("presets").hidden = buttons.length === 0;
    list.replaceChildren(...buttons);
    setText(note, "");
  });
}
