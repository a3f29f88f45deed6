import type { VNode } from "preact";
import { classes, usePlayer } from "../common/index.js";
import { Swatch } from "./swatch.js";

/** With more entries than this, the legend and the brushes stand in one row that scrolls. */
export const MAX_WRAPPED_ENTRIES = 10;

/** Says what the colours and shapes on the board mean, and when the board repeats. */
export function Legend(): VNode {
  const { look, spec, status } = usePlayer().view;
  const isLong = look.legend.length > MAX_WRAPPED_ENTRIES;
  return (
    // A keyboard must be able to reach a row that scrolls.
    <ul
      class={classes("legend", { long: isLong })}
      aria-label="Legend"
      tabIndex={isLong ? 0 : undefined}
    >
      {look.legend.map(({ label, bytes, ends }, index) => {
        const swatches = bytes.map((byte) => <Swatch key={byte} look={look} byte={byte} />);
        // Where brushes are shown, the styles hide the entries of the states that they paint.
        const isState = bytes.length === 1 && bytes[0] < spec.states.length;
        return ends ? (
          <li key={index} class="scale">
            <span>{label}</span>
            <span>{ends[0]}</span>
            {swatches}
            <span>{ends[1]}</span>
          </li>
        ) : (
          <li key={index} class={isState ? "state" : undefined}>
            {swatches}
            <span>{label}</span>
          </li>
        );
      })}
      <li class="cycle">
        <span role="status">{status.cycle}</span>
      </li>
    </ul>
  );
}
