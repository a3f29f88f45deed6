// The compact player's chart. Nothing of it is made until a reader asks for it.

import { mountCurves } from "../ui/chart/curves.js";
import { mountFigures } from "../ui/chart/figures.js";
import { element } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/**
 * @param {HTMLElement} panel
 * @param {Player} player
 * @param {AbortSignal} signal
 * @returns {() => HTMLElement} makes a button that folds and unfolds the chart
 */
export function foldedChart(panel, player, signal) {
  /** @type {HTMLElement[]} */
  const buttons = [];

  function fill() {
    const parts = {
      plot: element("div", {
        className: "plot",
        role: "img",
        ariaLabel: "Each group over time; the figures follow",
      }),
      summary: element("ul", { className: "chart-summary" }),
      changes: element("ol", { className: "chart-changes help", ariaLabel: "Changes in mid-run" }),
      settings: element("div"),
    };
    Object.assign(panel, { role: "group", ariaLabel: "Chart", tabIndex: 0 });
    panel.append(...Object.values(parts));
    signal.addEventListener("abort", mountCurves(parts.plot, player));
    signal.addEventListener("abort", mountFigures(parts, player));
  }

  function toggle() {
    panel.hidden = !panel.hidden;
    for (const button of buttons) button.ariaPressed = `${!panel.hidden}`;
    if (!panel.hasChildNodes()) player.mount(fill);
  }

  panel.hidden = true;
  return () => {
    const button = iconButton("chart", "Chart", toggle, "bare chart-toggle");
    buttons.push(button);
    return Object.assign(button, { ariaPressed: "false" });
  };
}
