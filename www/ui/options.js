// The options that links and the element have beside the settings.

/**
 * @param {URLSearchParams} options
 * @param {string} name
 */
export function isOn(options, name) {
  return !["false", "0", null].includes(options.get(name));
}

/** @param {URLSearchParams} options */
export function wantsAutoplay(options) {
  return isOn(options, "autoplay") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {import("../core/player.js").Player} player
 * @param {URLSearchParams} options
 */
export function offerLearning(player, options) {
  if (isOn(options, "learn")) player.emit("learn", `${options.get("learn")}`);
}
