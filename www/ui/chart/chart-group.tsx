import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { usePlayer } from "../common/index.js";
import { ChartFigures } from "./chart-figures.js";
import { ChartFrame } from "./chart-frame.js";
import { isChartLarge } from "./chart-size.js";

/** The chart in the panel. Key it by the world, so that each world begins with its chart small. */
export function ChartGroup(): VNode {
  const hasSeveralLines = usePlayer().view.spec.lines.length > 1;
  const [isOpen, setOpen] = useState(hasSeveralLines);
  const isShown = isOpen && !isChartLarge.value;
  useLayoutEffect(() => {
    isChartLarge.value = false;
  }, []);
  return (
    <>
      <details
        class="group"
        id="chart"
        open={isOpen}
        hidden={isChartLarge.value}
        onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      >
        <summary>Chart</summary>
        {isShown && <ChartFrame isLarge={false} />}
      </details>
      {/* The plot sticks to the panel's edge as that scrolls, and the figures must not. */}
      {isShown && <ChartFigures />}
    </>
  );
}
