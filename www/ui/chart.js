// The size of each group over time, as a chart and in words.

import { createElement } from "lucide";
import { button, byId, element } from "./dom.js";
import { download } from "./download.js";
import { Plot } from "./plot.js";
import { boundControl } from "./settings.js";

/** @import { Chart, ChartMark, Look } from "../core/protocol.js" */
/** @import { Player } from "../core/player.js" */

const PREDICTED_DASH = [1, 4];
/** The opacity of an earlier run's lines, as in `#rrggbbaa`. */
const FAINT = "50";

/**
 * The side panel's chart.
 * @param {Player} player
 */
export function mountChart(player) {
  const group = byId("chart", HTMLDetailsElement);
  let world = "";
  player.on("world", () => {
    if (world !== player.spec.name) group.open = player.spec.lines.length > 1;
    world = player.spec.name;
  });
  const [plot, summary, changes, settings] = [
    "plot",
    "chart-summary",
    "chart-changes",
    "chart-settings",
  ].map((id) => byId(id));
  chartIn({ plot, summary, changes, settings }, player, group);
  byId("chart-csv").onclick = () =>
    download(
      player,
      new Blob([player.ask("chart_csv")]),
      `lifetank-${player.spec.name}-counts.csv`,
    );
}

/**
 * Keeps a chart up to date while it is on show.
 * @param {Record<"plot" | "summary" | "changes" | "settings", HTMLElement>} parts
 * @param {Player} player
 * @param {HTMLDetailsElement} [fold] what hides the parts without taking their size away
 * @returns {() => void} lets go of the chart
 */
export function chartIn(parts, player, fold) {
  /** @type {Plot | undefined} */
  let plot;
  let plotStyle = "";
  let listedChanges = "";
  /** @type {ReturnType<typeof boundControl>[]} */
  let switches = [];

  function refresh() {
    if (fold?.open === false || parts.plot.offsetWidth === 0) return;
    const { look, spec } = player;
    const chart = player.ask("chart");
    const lines = spec.lines.map(({ label, byte, is_plotted }, index) => ({
      ...chart.lines[index],
      label,
      is_plotted,
      stroke: look.swatches[byte].color,
    }));
    const predicted = lines.flatMap(({ predicted, label, stroke }) =>
      predicted ? { values: predicted, label, stroke, dash: PREDICTED_DASH } : [],
    );
    const { earlier } = chart;
    const faint = lines.flatMap(({ stroke, dash, is_plotted }, index) =>
      earlier && is_plotted
        ? { ...earlier.lines[index], dash, stroke: stroke + FAINT, at: earlier.generations }
        : [],
    );
    const plotted = lines.filter(({ is_plotted }) => is_plotted);
    const present = [...plotted, ...predicted].map((line) => ({ ...line, at: chart.generations }));
    const drawn = [...faint, ...present];
    const style = `${look.background}${drawn.map(({ stroke, dash }) => [stroke, dash])}`;
    if (!plot || style !== plotStyle) {
      plotStyle = style;
      plot?.destroy();
      plot = new Plot(parts.plot, look, drawn.map(seriesOf));
    }
    const marks = chart.changes.map(({ generation }) => generation);
    plot.show(sideBySide(drawn), marks);
    parts.summary.replaceChildren(
      ...lines.map(({ label, stroke, dash, is_plotted }, index) =>
        element(
          "li",
          {},
          lineSample(look, is_plotted ? stroke : "none", dash),
          label,
          ...figures(chart, index),
        ),
      ),
      ...predicted.map(({ values, label, stroke, dash }) =>
        element(
          "li",
          {},
          lineSample(look, stroke, dash),
          `Predicted ${label.toLowerCase()} `,
          element("b", {}, values[values.length - 1].toLocaleString("en")),
        ),
      ),
      earlier ? element("li", { className: "help" }, "The faint lines are the earlier run.") : "",
    );
    // New buttons at every refresh could not be pressed while the board plays.
    if (listedChanges !== JSON.stringify(chart.changes)) {
      listedChanges = JSON.stringify(chart.changes);
      parts.changes.replaceChildren(...chart.changes.map((change) => changeItem(player, change)));
    }
    for (const control of switches) control.refresh();
  }

  player.on("world", () => {
    const own = player.spec.settings.filter((setting) => setting.group.place === "chart");
    switches = own.map((setting) => boundControl(player, setting));
    parts.settings.replaceChildren(...switches.map(({ root }) => root));
  });
  player.on("progress", refresh);
  const resizes = new ResizeObserver(() => requestAnimationFrame(refresh));
  resizes.observe(fold ?? parts.plot);
  return () => {
    resizes.disconnect();
    plot?.destroy();
  };
}

/**
 * @param {Chart} chart
 * @param {number} index
 */
function figures({ lines, earlier }, index) {
  const { values, high } = lines[index];
  const now = values[values.length - 1].toLocaleString("en");
  const before =
    earlier && element("small", { className: "earlier" }, `earlier ${earlier.lines[index].high}`);
  return [" ", element("b", {}, now), " ", element("small", {}, high), before ?? ""];
}

/**
 * @param {Player} player
 * @param {ChartMark} change
 */
function changeItem(player, { generation, subject, value }) {
  const compare = button("Compare", async () => {
    if (await player.run({ retry: generation })) player.setPlaying(true);
  });
  compare.title = "Run on from there without this change or later ones";
  const words = `${subject} ${value} at step ${generation.toLocaleString("en")}`;
  return element("li", {}, element("div", {}, element("span", {}, words), compare));
}

/**
 * The generations of all the lines, then each line's values at them, or null where it has none.
 * @param {{ at: number[], values: number[] }[]} lines
 */
function sideBySide(lines) {
  const all = [...new Set([...lines[0].at, ...lines[lines.length - 1].at])].sort((a, b) => a - b);
  const column = (/** @type {(typeof lines)[number]} */ { at, values }) => {
    let next = 0;
    return all.map((generation) => (at[next] === generation ? values[next++] : null));
  };
  return [all, ...lines.map(column)];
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
  sample.style.background = look.background;
  return sample;
}

/**
 * @param {{ stroke: string, dash: number[] }} line
 * @returns {import("uplot").Series}
 */
function seriesOf({ stroke, dash }) {
  return {
    stroke,
    width: 2,
    cap: dash === PREDICTED_DASH ? "round" : "butt",
    dash: dash.map((length) => length * devicePixelRatio),
    points: { show: false },
    spanGaps: true,
  };
}
