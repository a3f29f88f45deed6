// The size of each group over time, as curves.

import { Plot } from "../plot.js";
import { chartOf, PREDICTED_DASH, whileOnShow } from "./lines.js";

/** @import uPlot from "uplot" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */
/** @typedef {{ at: number[], values: number[], stroke: string, dash: number[] }} Curve */

/** The opacity of an earlier run's lines, as in `#rrggbbaa`. */
const FAINT = "50";
/** There is no generation 2.5. */
const WHOLE_STEPS = Array.from({ length: 20 }).flatMap((_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
);

/**
 * @param {HTMLElement} container
 * @param {Player} player
 * @param {Partial<uPlot.Options>} [options]
 * @returns {() => void} lets go of them
 */
export function mountCurves(container, player, options) {
  /** @type {Plot | undefined} */
  let plot;
  let plotStyle = "";
  const stop = whileOnShow(container, player, () => {
    const [look, chart] = [player.look.chart, chartOf(player)];
    const curves = curvesOf(chart);
    const style = `${look.background}${curves.map(({ stroke, dash }) => [stroke, dash])}`;
    if (!plot || style !== plotStyle) {
      plotStyle = style;
      plot?.destroy();
      plot = new Plot(container, look, curves.map(seriesOf), { xSteps: WHOLE_STEPS, ...options });
    }
    const marks = chart.changes.map(({ generation }) => generation);
    plot.show(
      sideBySide([...chart.generations, ...(chart.earlier?.generations ?? [])], curves),
      marks,
    );
  });
  return () => {
    stop();
    plot?.destroy();
  };
}

/**
 * @param {ReturnType<typeof chartOf>} chart
 * @returns {Curve[]}
 */
function curvesOf({ lines, generations: at, earlier: run }) {
  const shown = lines.filter(({ isShown }) => isShown);
  const faint = shown.flatMap(({ earlier, stroke, dash }) =>
    earlier && run ? { ...earlier, at: run.generations, stroke: stroke + FAINT, dash } : [],
  );
  const predicted = shown.flatMap(({ predicted, stroke }) =>
    predicted ? { at, values: predicted, stroke, dash: PREDICTED_DASH } : [],
  );
  return [...faint, ...shown.map((line) => ({ ...line, at })), ...predicted];
}

/**
 * The generations in order, then each curve's values at them, or null where it has none.
 * @param {number[]} generations
 * @param {Curve[]} curves
 */
function sideBySide(generations, curves) {
  const all = [...new Set(generations)].sort((a, b) => a - b);
  const column = (/** @type {Curve} */ { at, values }) => {
    let next = 0;
    return all.map((generation) => (at[next] === generation ? values[next++] : null));
  };
  return [all, ...curves.map(column)];
}

/**
 * @param {Curve} curve
 * @returns {uPlot.Series}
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
