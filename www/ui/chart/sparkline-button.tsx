import type { VNode } from "preact";
import { Button, classes, usePlayer } from "../common/index.js";
import { isChartLarge } from "./chart-size.js";
import { RunPlot } from "./run-plot.js";

/** On a phone, a tiny chart in the transport bar, which opens the large one. */
export function SparklineButton(): VNode | null {
  const { view } = usePlayer();
  if (view.spec.lines.length <= 1) return null;
  return (
    <Button
      class={classes("sparkline", { blank: !view.status.can_step_back })}
      aria-label="Chart"
      aria-expanded={isChartLarge.value}
      onClick={() => {
        isChartLarge.value = !isChartLarge.value;
      }}
    >
      <RunPlot isSparkline />
    </Button>
  );
}
