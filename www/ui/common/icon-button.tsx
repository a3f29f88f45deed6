import type { ComponentProps, VNode } from "preact";
import { Icon } from "./icon.js";
import type { IconName } from "./icons.js";

type Props = ComponentProps<"button"> & { icon: IconName; label: string };

/** A button whose label narrow layouts may hide from the eye. The label is also its tooltip. */
export function IconButton({ icon, label, ...props }: Props): VNode {
  return (
    <button type="button" title={label} {...props}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
