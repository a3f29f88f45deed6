import type { ComponentProps, VNode } from "preact";
import { stopSecondClick } from "../clicks.js";
import { Dialog } from "./dialog.js";

type Props = ComponentProps<typeof Dialog> & { class?: string };

/** A dialog whose contents neither a stray click nor the second of a double click may harm. */
export function FormDialog({ class: className = "", ...props }: Props): VNode {
  return (
    <Dialog
      {...props}
      class={`form-dialog ${className}`}
      closesOnBackdrop={false}
      onClickCapture={stopSecondClick}
    />
  );
}
