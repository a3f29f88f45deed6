import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type uPlot from "uplot";
import { usePlayer } from "../common/index.js";
import { columnsOf, curvesOf, seriesOf } from "./curves.js";
import { paintMarks } from "./marks.js";
import { Plot } from "./plot.js";
import type { PlotDesign } from "./plot-options.js";
import { useChartLines } from "./use-chart-lines.js";

/** The x axis has ticks only at whole generations. */
const WHOLE_STEPS = Array.from({ length: 20 }).flatMap((_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
);

const SPARKLINE: Partial<uPlot.Options> = {
  axes: [{ show: false }, { show: false }],
  padding: [2, 4, 3, 4],
};

interface Props {
  id?: string;
  /** A sparkline has only the curves: no axes, marks or description. */
  isSparkline?: boolean;
}

/** The size of each group over time, as curves. */
export function RunPlot({ id, isSparkline }: Props): VNode {
  const { chart, look } = usePlayer().view;
  const curves = curvesOf(useChartLines(), chart);
  const colors = look.chart;

  const marks = useRef<number[]>([]);
  useLayoutEffect(() => {
    marks.current = chart.changes.map(({ generation }) => generation);
  }, [chart]);

  const design = useMemo((): PlotDesign => {
    const draw = [(plot: uPlot) => paintMarks(plot, marks.current, colors.ink)];
    const options = isSparkline ? SPARKLINE : { hooks: { draw } };
    return { colors, series: curves.map(seriesOf), xSteps: WHOLE_STEPS, options };
  }, [colors.background, curves.map(({ color, dash }) => `${color} ${dash}`).join()]);

  return (
    <Plot
      id={id}
      design={design}
      columns={columnsOf(curves, chart)}
      role={isSparkline ? undefined : "img"}
      aria-label={isSparkline ? undefined : "Each group over time; the figures follow"}
    />
  );
}
