import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { IconButton, perPlayer } from "../ui/common/index.js";

export const useIsChartOpen = perPlayer(() => signal(false));

/** Opens and closes the compact player's chart. */
export function ChartToggle(): VNode {
  const isOpen = useIsChartOpen();
  return (
    <IconButton
      icon="chart"
      label="Chart"
      class="icon-only chart-toggle"
      aria-pressed={isOpen.value}
      onClick={() => {
        isOpen.value = !isOpen.value;
      }}
    />
  );
}
