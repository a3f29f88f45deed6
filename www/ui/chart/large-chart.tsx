import type { VNode } from "preact";
import { ChartFigures } from "./chart-figures.js";
import { ChartFrame } from "./chart-frame.js";
import { isChartLarge } from "./chart-size.js";

/** The chart under the board, while it is enlarged. */
export function LargeChart(): VNode | null {
  if (!isChartLarge.value) return null;
  return (
    <section class="large-chart" aria-label="Chart">
      <ChartFrame isLarge />
      <ChartFigures />
    </section>
  );
}
