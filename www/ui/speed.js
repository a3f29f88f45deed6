// The Speed slider, and a word when the set speed is not reached.

import { speedSlider } from "./controls.js";
import { element, setText } from "./dom.js";
import { changeSetting } from "./settings.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { Setting } from "../core/protocol.js" */

/** @param {Player} player */
export function speedControl(player) {
  const speed = /** @type {Setting} */ (
    player.spec.settings.find(({ group }) => group.place === "transport")
  );
  const pace = element("span", { className: "pace" });
  const root = element("div", { className: "speed" });
  /** @type {ReturnType<typeof speedSlider> | undefined} */
  let slider;
  let shownStops = "";

  player.on("change", () => {
    const speeds = player.view.speeds;
    const { stops, position, reading } = speeds;
    if (!slider || shownStops !== `${stops}`) {
      shownStops = `${stops}`;
      slider = speedSlider(speed, speeds, changeSetting(player, speed));
      root.replaceChildren(slider.root);
      root.querySelector(".reading")?.before(pace);
    }
    slider.show(position, reading);
  });
  player.on("progress", () => {
    const reached = player.isPlaying ? player.view.actual_speed : null;
    const rate = reached?.toLocaleString("en", {
      notation: "compact",
      maximumSignificantDigits: 2,
    });
    setText(
      pace,
      rate ? `${player.view.speeds.is_max_speed ? "About" : "Can’t keep up:"} ${rate}/s` : "",
    );
  });
  return root;
}
