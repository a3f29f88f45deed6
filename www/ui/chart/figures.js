// The chart in words: each line's figures and its switch, and the changes made in mid-run.

import { createElement } from "lucide";
import { button, element, setText } from "../dom.js";
import { boundControl } from "../settings.js";
import { chartOf, PREDICTED_DASH, showLine, whileOnShow } from "./lines.js";

/** @import { ChartMark, Look } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */
/** @import { Line } from "./lines.js" */

/**
 * @param {Record<"summary" | "changes" | "settings", HTMLElement>} parts
 * @param {Player} player
 * @returns {() => void} lets go of them
 */
export function mountFigures({ summary, changes, settings }, player) {
  /** @type {ReturnType<typeof lineItem>[]} */
  let items = [];
  /** @type {ReturnType<typeof boundControl>[]} */
  let switches = [];
  // New controls at every refresh could not be pressed while the board plays.
  let [listedLines, listedChanges] = ["", ""];

  player.on("world", () => {
    const own = player.spec.settings.filter((setting) => setting.group.place === "chart");
    switches = own.map((setting) => boundControl(player, setting));
    settings.replaceChildren(...switches.map(({ root }) => root));
  });
  return whileOnShow(summary, player, () => {
    const [{ look }, chart] = [player, chartOf(player)];
    const lines = `${look.chart.background}${chart.lines.map(({ label, stroke }) => [label, stroke])}`;
    if (listedLines !== lines) {
      listedLines = lines;
      items = chart.lines.map((line) => lineItem(player, line));
      summary.replaceChildren(...items.map(({ root }) => root));
    }
    for (const [index, line] of chart.lines.entries()) items[index].show(line);
    while (summary.children.length > items.length) summary.lastChild?.remove();
    summary.append(...chart.lines.flatMap((line) => predictedItem(look, line)));
    if (chart.earlier)
      summary.append(element("li", { className: "help" }, "The faint lines are the earlier run."));
    if (listedChanges !== JSON.stringify(chart.changes)) {
      listedChanges = JSON.stringify(chart.changes);
      changes.replaceChildren(...chart.changes.map((change) => changeItem(player, change)));
    }
    for (const control of switches) control.refresh();
  });
}

/**
 * @param {Player} player
 * @param {Line} line
 */
function lineItem(player, { label, stroke, dash }) {
  const input = element("input", { type: "checkbox", ariaLabel: `Show the line of ${label}` });
  input.onchange = () => showLine(player, label, input.checked);
  const [now, peak] = [element("b"), element("small")];
  const before = element("small", { className: "earlier" });
  const sample = lineSample(player.look, stroke, dash);
  const toggle = element("label", { className: "switch" }, input, sample, label);
  return {
    root: element("li", {}, toggle, " ", now, " ", peak, before),
    /** @param {Line} line */
    show({ values, high, earlier, isShown }) {
      input.checked = isShown;
      setText(now, latest(values));
      setText(peak, high);
      setText(before, earlier ? `earlier ${earlier.high}` : "");
    },
  };
}

/**
 * @param {Look} look
 * @param {Line} line
 */
function predictedItem(look, { predicted, label, stroke, isShown }) {
  if (!predicted || !isShown) return [];
  const sample = lineSample(look, stroke, PREDICTED_DASH);
  const words = `Predicted ${label.toLowerCase()} `;
  return element("li", {}, sample, words, element("b", {}, latest(predicted)));
}

/** @param {number[]} values */
function latest(values) {
  return values[values.length - 1].toLocaleString("en");
}

/**
 * @param {Player} player
 * @param {ChartMark} change
 */
function changeItem(player, { generation, subject, value }) {
  const compare = button("Compare", async () => {
    if (await player.runTask({ retry: generation })) player.setPlaying(true);
  });
  compare.title = "Run on from there without this change or later ones";
  const words = `${subject} ${value} at step ${generation.toLocaleString("en")}`;
  return element("li", {}, element("div", {}, element("span", {}, words), compare));
}

/**
 * @param {Look} look
 * @param {string} stroke
 * @param {number[]} dash
 */
function lineSample(look, stroke, dash) {
  const path = { d: "M0 12h24", stroke, "stroke-width": 3, "stroke-dasharray": dash.join(" ") };
  const sample = createElement([["path", path]], {
    class: "swatch",
    "stroke-linecap": "butt",
    "aria-hidden": "true",
  });
  sample.style.background = look.chart.background;
  return sample;
}
