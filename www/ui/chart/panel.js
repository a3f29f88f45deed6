// The app's chart: in the settings panel or enlarged under the board, and on a phone in the transport bar.

import { Writing } from "../../core/engine.js";
import { JobRunner } from "../../core/job-runner.js";
import { closeDialogs } from "../dialogs.js";
import { button, byId, element } from "../dom.js";
import { download } from "../download.js";
import { iconButton } from "../icons.js";
import { mountCurves } from "./curves.js";
import { mountFigures } from "./figures.js";

/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/** @type {Partial<import("uplot").Options>} */
const CURVES_ALONE = {
  axes: [{ show: false }, { show: false }],
  padding: [2, 4, 3, 4],
  plugins: [],
};

/** @param {Player} player */
export function mountChart(player) {
  const group = byId("chart", HTMLDetailsElement);
  const [large, frame, figures] = [byId("large-chart"), byId("chart-frame"), byId("chart-figures")];
  const enlarge = iconButton("enlarge", "Enlarge the chart", () => setLarge(true, shrink), "bare");
  const shrink = iconButton("shrink", "Shrink the chart", () => setLarge(false, enlarge), "bare");
  const glance = button("", () => setLarge(Boolean(large.hidden)), "glance");
  glance.ariaLabel = "Chart";
  frame.append(enlarge, shrink);
  byId("transport").append(glance);

  /**
   * @param {boolean} isLarge
   * @param {HTMLElement} [next] what takes the focus
   */
  function setLarge(isLarge, next) {
    if (isLarge) {
      closeDialogs();
      large.append(frame, figures);
    } else if (!large.hidden) {
      group.append(frame);
      group.after(figures);
    }
    group.hidden = enlarge.hidden = isLarge;
    large.hidden = shrink.hidden = !isLarge;
    glance.ariaExpanded = `${isLarge}`;
    next?.focus();
  }

  let world = "";
  player.on("world", () => {
    const hasGroups = player.spec.lines.length > 1;
    glance.hidden = !hasGroups;
    if (world === player.spec.name) return;
    [world, group.open] = [player.spec.name, hasGroups];
    setLarge(false);
  });
  player.on("progress", () => glance.classList.toggle("blank", !player.status.can_step_back));
  // The Menu would cover it, and its sliders need it in view.
  byId("menu").addEventListener("opening", () => setLarge(false));
  mountCurves(byId("plot"), player);
  mountCurves(glance.appendChild(element("span", { className: "plot" })), player, CURVES_ALONE);
  const [summary, changes] = [byId("chart-summary"), byId("chart-changes")];
  mountFigures({ summary, changes, settings: byId("chart-settings") }, player);
  const errands = new JobRunner(player.notices);
  byId("chart-csv").onclick = () => downloadCounts(player, errands);
}

/**
 * @param {Player} player
 * @param {JobRunner} errands
 */
async function downloadCounts(player, errands) {
  const [name, lostCounts] = [`lifetank-${player.spec.name}-counts.csv`, player.ask("lost_counts")];
  try {
    const bytes = await errands.run(
      "Counting every step",
      () => new Writing(player.universe, "counts"),
    );
    if (!bytes) return;
    download(player, new Blob([bytes]), name);
    if (lostCounts) player.notices.showError(lostCounts);
  } catch (error) {
    player.notices.showError(/** @type {Error} */ (error).message);
  }
}
