import type { ComponentProps, VNode } from "preact";

/** A button that never submits a form. */
export function Button(props: ComponentProps<"button">): VNode {
  return <button type="button" {...props} />;
}
