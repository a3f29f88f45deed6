import { element } from "./dom.js";
import { icon, iconButton } from "./icons.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** @param {Player} player */
export function playButton(player) {
  const togglePlay = () => player.setPlaying(!player.isPlaying);
  const button = iconButton("play", "Play", togglePlay, "primary play");
  player.on("change", () => {
    const label = player.isPlaying ? "Pause" : "Play";
    if (button.title === label) return;
    button.title = label;
    button.replaceChildren(icon(player.isPlaying ? "pause" : "play"), element("span", {}, label));
  });
  return button;
}
