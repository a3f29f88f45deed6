// Whether the page around the compact player is dark. Many dark pages never set `color-scheme`, but
// all have light text.

/** The style sheet gives the probe's colour in OKLab, which starts with a lightness from 0 to 1. */
const LIGHTNESS = /[\d.]+/;

/** `probe` is a hidden element that inherits the page's colours, with a transition at each change. */
export function isHostDark(probe: Element | null): boolean {
  if (!probe) return false;
  const { color, colorScheme } = getComputedStyle(probe);
  if (colorScheme.includes("dark") !== colorScheme.includes("light"))
    return colorScheme.includes("dark");
  const lightness = Number(color.match(LIGHTNESS));
  const pageScheme = getComputedStyle(document.documentElement).colorScheme;
  const isUnstyled = lightness === 0 && !color.includes("/") && pageScheme === "normal";
  return isUnstyled ? matchMedia("(prefers-color-scheme: dark)").matches : lightness > 0.6;
}
