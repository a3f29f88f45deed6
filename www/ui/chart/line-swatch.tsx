import type { VNode } from "preact";
import { usePlayer } from "../common/index.js";

/** A short piece of one of the chart's lines. */
export function LineSwatch({ color, dash }: { color: string; dash: number[] }): VNode {
  const { background } = usePlayer().view.look.chart;
  return (
    <svg class="swatch" viewBox="0 0 24 24" aria-hidden="true" style={{ background }}>
      <path d="M0 12h24" stroke={color} stroke-width="3" stroke-dasharray={dash.join(" ")} />
    </svg>
  );
}
