// A slider over every generation of the run so far.

import { element, setText } from "../dom.js";
import { iconButton } from "../icons.js";

/** @import { Player } from "../../core/player.js" */

/** @param {Player} player */
export function timeline(player) {
  const slider = element("input", { type: "range", ariaLabel: "Timeline" });
  const end = element("small");
  const start = iconButton("start", "Back to start", () =>
    player.goTo(player.universe.first_generation()),
  );
  start.className = "bare";
  let seeks = 0;
  slider.oninput = async () => {
    seeks++;
    await player.goTo(BigInt(slider.valueAsNumber));
    seeks--;
  };
  const refresh = () => {
    const { universe } = player;
    const latest = universe.latest_generation();
    Object.assign(slider, { min: universe.first_generation(), max: latest });
    if (seeks === 0) slider.value = `${universe.generation()}`;
    setText(end, latest.toLocaleString("en"));
  };
  return { root: element("div", { className: "track timeline" }, start, slider, end), refresh };
}
