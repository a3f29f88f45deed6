import type { ComponentChildren, ComponentProps, VNode } from "preact";

type Props = ComponentProps<"button"> & {
  label: string;
  isCaution?: boolean;
  children: ComponentChildren;
};

/** A button with a bold label, and its children as small print under that. */
export function ChoiceButton({ label, isCaution, children, ...props }: Props): VNode {
  return (
    <button type="button" {...props}>
      <b>{label}</b> <small class={isCaution ? "caution" : undefined}>{children}</small>
    </button>
  );
}
