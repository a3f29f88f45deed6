// The size of each group over time, as a chart and in words.

import { createElement } from "lucide";
import { byId, element } from "./dom.js";
import { download } from "./download.js";
import { DASHES, Plot } from "./plot.js";

/** @import { Chart, Look } from "../../dist/lifetank.js" */
/** @import { Player } from "../core/player.js" */

/** @param {Player} player */
export function mountChart(player) {
  const group = byId("chart", HTMLDetailsElement);
  /** @type {Plot | undefined} */
  let plot;
  let plotStyle = "";

  function refresh() {
    if (!group.open || group.offsetWidth === 0) return;
    const { look, spec } = player;
    const colors = spec.lines.map((line) => look.swatches[line.byte].color);
    const style = `${look.background}${colors}`;
    if (style !== plotStyle) {
      plotStyle = style;
      plot?.destroy();
      const series = colors.map((stroke, index) => ({
        stroke,
        width: 2,
        dash: DASHES[index].map((length) => length * devicePixelRatio),
        points: { show: false },
      }));
      plot = new Plot(byId("plot"), look, series);
    }
    const chart = player.universe.chart();
    plot?.show([chart.generations, ...colors.map((_, index) => chart.lines[index].values)]);
    const items = spec.lines.map(({ label }, index) =>
      element(
        "li",
        {},
        lineSample(look, colors[index], DASHES[index]),
        label,
        ...figures(chart, index),
      ),
    );
    byId("chart-summary").replaceChildren(...items);
  }

  player.on("world", () => {
    group.open = player.spec.lines.length > 1;
  });
  player.on("progress", refresh);
  new ResizeObserver(() => requestAnimationFrame(refresh)).observe(group);
  byId("chart-csv").onclick = () =>
    download(
      player,
      new Blob([player.universe.chart_csv()]),
      `lifetank-${player.spec.name}-counts.csv`,
    );
}

/**
 * @param {Chart} chart
 * @param {number} index
 */
function figures({ generations, lines }, index) {
  const { values, highest } = lines[index];
  const [now, most, when] = [values[values.length - 1], values[highest], generations[highest]].map(
    (number) => number.toLocaleString("en"),
  );
  return [" ", element("b", {}, now), " ", element("small", {}, `high ${most} at ${when}`)];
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
