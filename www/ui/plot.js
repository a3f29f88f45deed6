// A uPlot chart in the board's colours, as wide as its container.

import uPlot from "uplot";

/** @import { Look } from "../../dist/lifetank.js" */

const HEIGHT_EM = 10;
/** Lines differ by more than colour. */
export const DASHES = [[], [7, 3], [2, 3], [9, 3, 2, 3], [4, 4], [12, 4]];

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export class Plot {
  #chart;
  #resizes;

  /**
   * @param {HTMLElement} container
   * @param {Look} look
   * @param {uPlot.Series[]} series
   * @param {Partial<uPlot.Options>} [options]
   */
  constructor(container, look, series, options = {}) {
    const em = Number.parseFloat(getComputedStyle(container).fontSize) || 14;
    /** @type {uPlot.Axis} */
    const axis = {
      stroke: `${look.ink}b0`,
      font: `${0.8 * em}px Inter, system-ui, sans-serif`,
      grid: { stroke: `${look.ink}14`, width: 1 },
      ticks: { show: false },
      values: (_, ticks) => ticks.map(compact.format),
    };
    const size = () => ({ width: container.clientWidth || 1, height: HEIGHT_EM * em });
    container.style.background = look.background;
    this.#chart = new uPlot(
      {
        ...size(),
        series: [{}, ...series],
        axes: [
          { ...axis, size: 1.8 * em, space: 4 * em },
          { ...axis, size: 3 * em, space: 2 * em },
        ],
        scales: {
          x: { time: false, range: (_, min, max) => [min, max > min ? max : min + 10] },
          y: { range: (_, _min, max) => [0, max * 1.05 || 1] },
        },
        padding: [em, em, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        ...options,
      },
      [],
      container,
    );
    this.#resizes = new ResizeObserver(() => this.#chart.setSize(size()));
    this.#resizes.observe(container);
  }

  /** @param {(number | null)[][]} columns the x values, then those of each series */
  show(columns) {
    this.#chart.setData(/** @type {uPlot.AlignedData} */ (columns));
  }

  destroy() {
    this.#resizes.disconnect();
    this.#chart.destroy();
  }
}
