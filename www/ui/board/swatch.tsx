import type { VNode } from "preact";
import type { Look } from "../../shim/protocol.js";
import { SHAPE_BOX } from "../../shim/sprites.js";

/** A small picture of a cell with the given palette byte. */
export function Swatch({ look, byte }: { look: Look; byte: number }): VNode {
  const [{ color, shape }, emoji] = [look.swatches[byte], look.emojis[byte]];
  return (
    <svg
      class="swatch"
      width="24"
      height="24"
      viewBox={`-2 -2 ${SHAPE_BOX + 4} ${SHAPE_BOX + 4}`}
      aria-hidden="true"
      style={{ background: look.background }}
    >
      <path d={shape} fill={color} fill-rule="evenodd" />
      {emoji && (
        <text x={SHAPE_BOX / 2} y="15" font-size="14" text-anchor="middle" fill={look.ink}>
          {emoji}
        </text>
      )}
    </svg>
  );
}
