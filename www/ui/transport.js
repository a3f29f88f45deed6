// The bar that is always in view: play, step, the counters and the speed.

import { element, uniqueId } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { speedControl } from "./speed.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/**
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function mountTransport(root, player) {
  const buttons = element(
    "div",
    { className: "buttons" },
    playButton(player),
    stepBackButton(player),
    iconButton("step", "Step", () => player.step()),
    iconButton("randomize", "Randomize", () => player.randomize(), "restarts"),
    iconButton("clear", "Clear", () => player.clear(), "restarts"),
  );
  const counters = element(
    "div",
    { className: "counters" },
    counter(player, "Generation", () => player.universe.generation()),
    counter(player, "Population", () => player.universe.population()),
  );
  root.append(buttons, counters, speedControl(player));
}

/** @param {Player} player */
function stepBackButton(player) {
  const button = iconButton("step-back", "Step back", () => player.stepBack());
  player.on("progress", () => {
    button.ariaDisabled = `${!player.status.can_step_back}`;
  });
  return button;
}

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

/**
 * @param {Player} player
 * @param {string} label
 * @param {() => bigint} read
 */
function counter(player, label, read) {
  const output = element("output", { id: uniqueId(), ariaLive: "off" });
  const show = () => {
    const digits = `${read()}`;
    if (output.textContent === digits) return;
    // Thousands are set apart by style alone, so that a copied number is a plain one.
    const groups = digits.split(/(?=(?:\d{3})+$)/);
    output.replaceChildren(...groups.map((group) => element("span", {}, group)));
    output.classList.toggle("long", digits.length > 9);
  };
  player.on("change", show);
  player.on("frame", show);
  return element("div", {}, element("label", { htmlFor: output.id }, label), output);
}
