// The axes, scales and type that all plots share, as uPlot's options.

import type uPlot from "uplot";
import { compactNumber } from "../common/index.js";

export interface PlotDesign {
  colors: { background: string; ink: string };
  series: uPlot.Series[];
  /** The gaps that the ticks of the x axis may have. */
  xSteps?: number[];
  /** These override the shared options. */
  options?: Partial<uPlot.Options>;
}

/** `em` is the size of the surrounding text, in pixels. */
export function plotOptions(
  { colors, series, xSteps, options }: PlotDesign,
  em: number,
): Omit<uPlot.Options, "width" | "height"> {
  const axis: uPlot.Axis = {
    stroke: `${colors.ink}b0`,
    // uPlot scales a font to the screen by the digits before "px", so they must be a whole number.
    font: `${Math.round(0.8 * em)}px Inter, system-ui, sans-serif`,
    grid: { stroke: `${colors.ink}14`, width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map((tick) => compactNumber(tick, 3)),
  };
  return {
    series: [{}, ...series],
    axes: [
      { ...axis, size: 1.8 * em, space: 4 * em, incrs: xSteps },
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
  };
}
