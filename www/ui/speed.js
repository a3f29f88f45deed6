// The Speed slider, and a word when the set speed is not reached.

import { describeRate, LEAPS_A_SECOND } from "./controls.js";
import { element, setText } from "./dom.js";
import { boundControl } from "./settings.js";

/** @import { Kind, Setting } from "../../dist/lifetank.js" */
/** @import { Player } from "../core/player.js" */

const LEAP_POWERS = [5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40];

/** @param {Player} player */
export function speedControl(player) {
  const speed = /** @type {Setting<Extract<Kind, { type: "rate" }>>} */ (
    player.spec.settings.find(({ name }) => name === "speed")
  );
  const leaps = LEAP_POWERS.map((power) => LEAPS_A_SECOND * 2 ** power);
  const stops = [...speed.kind.stops.filter((stop) => stop <= 1000), ...leaps];
  const onBoard = boundControl(player, speed);
  const onPlane = boundControl(player, { ...speed, kind: { ...speed.kind, stops } });
  const pace = element("span", { className: "pace" });
  const root = element("div", { className: "speed" });

  player.on("change", () => {
    const control = player.universe.is_infinite() ? onPlane : onBoard;
    if (control.root !== root.firstChild) {
      root.replaceChildren(control.root);
      root.querySelector(".reading")?.before(pace);
    }
    control.refresh();
  });
  player.on("progress", () => {
    const reached = player.isPlaying ? player.universe.slow_pace() : undefined;
    const isFlatOut = describeRate(Number(player.universe.get("speed"))) === "Max";
    const rate = reached?.toLocaleString("en", {
      notation: "compact",
      maximumSignificantDigits: 2,
    });
    setText(pace, rate ? `${isFlatOut ? "About" : "Can’t keep up:"} ${rate}/s` : "");
  });
  return root;
}
