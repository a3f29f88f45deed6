// Whether the page around the compact player is dark. Many dark pages never set `color-scheme`, but
// all have light text.

/** The style sheet gives the probe's colour in OKLab, which starts with a lightness from 0 to 1. */
const LIGHTNESS = /[\d.]+/;

export class HostTheme {
  /** A hidden element that inherits the page's colours. It must be put into the shadow root. */
  readonly probe = document.createElement("i");

  constructor(onChange: () => void) {
    this.probe.className = "theme-probe visually-hidden";
    // However the page changes its theme, the probe's colours make a transition.
    this.probe.addEventListener("transitionend", onChange);
  }

  isDark(): boolean {
    const { color, colorScheme } = getComputedStyle(this.probe);
    if (colorScheme.includes("dark") !== colorScheme.includes("light"))
      return colorScheme.includes("dark");
    const lightness = Number(color.match(LIGHTNESS));
    const pageScheme = getComputedStyle(document.documentElement).colorScheme;
    const isUnstyled = lightness === 0 && !color.includes("/") && pageScheme === "normal";
    return isUnstyled ? matchMedia("(prefers-color-scheme: dark)").matches : lightness > 0.6;
  }
}
