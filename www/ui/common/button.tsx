import type { ComponentProps, VNode } from "preact";
import { Icon } from "./icon.js";
import type { IconName } from "./icons.js";

type Props = ComponentProps<"button"> & { icon?: IconName };

/** A button that never submits a form. */
export function Button({ icon, children, ...props }: Props): VNode {
  return (
    <button type="button" {...props}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
