// Whether the page around the compact player is dark. Many dark pages never set `color-scheme`, but
// all have light text.

import { element } from "../ui/dom.js";

/** The style sheet gives the probe's colour in OKLab, which starts with a lightness from 0 to 1. */
const LIGHTNESS = /[\d.]+/;

/** @param {() => void} onChange */
export function themeProbe(onChange) {
  const root = element("i", { className: "theme-probe visually-hidden" });
  // However the page changes its theme, the probe's colours make a transition.
  root.addEventListener("transitionend", onChange);

  function isDark() {
    const { color, colorScheme } = getComputedStyle(root);
    if (colorScheme.includes("dark") !== colorScheme.includes("light"))
      return colorScheme.includes("dark");
    const lightness = Number(color.match(LIGHTNESS));
    const pageScheme = getComputedStyle(document.documentElement).colorScheme;
    const isUnstyled = lightness === 0 && !color.includes("/") && pageScheme === "normal";
    return isUnstyled ? matchMedia("(prefers-color-scheme: dark)").matches : lightness > 0.6;
  }
  return { root, isDark };
}
