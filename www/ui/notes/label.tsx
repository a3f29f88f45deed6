import type { ComponentProps, VNode } from "preact";
import type { ShownNote } from "../../shim/protocol.js";

type Props = ComponentProps<"p"> & { note: ShownNote };

/** A note's text over its cell. A caption has no cell, and renders nothing here. */
export function Label({ note: { text, position }, ...props }: Props): VNode | null {
  if (!position) return null;
  return (
    <p {...props} style={{ "--x": `${position[0]}cqw`, "--y": `${position[1]}cqh` }}>
      {text}
    </p>
  );
}
