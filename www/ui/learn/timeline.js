// A slider over every generation of the run so far.

import { element, setText } from "../dom.js";
import { iconButton } from "../icons.js";

/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/** @param {Player} player */
export function timeline(player) {
  const slider = element("input", { type: "range", ariaLabel: "Timeline" });
  const end = element("small");
  const start = iconButton("start", "Back to start", () => player.runTask("go_to_start"), "bare");
  let seeks = 0;
  slider.oninput = async () => {
    seeks++;
    await player.runTask({ go_to: `${BigInt(slider.valueAsNumber)}` });
    seeks--;
  };
  const refresh = () => {
    const { first, latest, latest_in_full } = player.view.timeline;
    Object.assign(slider, { min: first, max: latest });
    if (seeks === 0) slider.value = `${player.universe.generation()}`;
    setText(end, latest_in_full);
  };
  return { root: element("div", { className: "track timeline" }, start, slider, end), refresh };
}
