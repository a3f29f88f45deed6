// The options that links and the element have beside the settings.

/**
 * @param {URLSearchParams} options
 * @param {string} name
 */
export function isOn(options, name) {
  return !["false", "0", null].includes(options.get(name));
}

export function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {URLSearchParams} options
 * @param {boolean} isScripted whether the pattern's own script asks for that
 */
export function wantsAutoplay(options, isScripted) {
  return (options.has("autoplay") ? isOn(options, "autoplay") : isScripted) && !wantsStillness();
}

/**
 * The learning tool that is asked for: "true" for just the bar, or "" for none.
 * @param {URLSearchParams} options
 */
export function wantedTool(options) {
  return isOn(options, "learn") ? options.get("learn") || "true" : "";
}

/** @param {URLSearchParams} options */
export function mayDrawWith(options) {
  return options.has("draw") ? isOn(options, "draw") : options.get("controls") === "all";
}
