import type { ComponentChildren, VNode } from "preact";
import { useId } from "./use-id.js";

interface Props {
  label: string;
  /** Makes the field, which must take the given id. */
  children(id: string): ComponentChildren;
}

/** A field with its label above it. */
export function Labelled({ label, children }: Props): VNode {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}
