import type { ComponentProps, VNode } from "preact";
import { IconButton } from "../common/index.js";
import { type DialogName, showDialog } from "./open-dialog.js";

type Props = ComponentProps<typeof IconButton> & { dialog: DialogName };

/** A button that opens one of the app's dialogs. */
export function DialogButton({ dialog, ...props }: Props): VNode {
  return <IconButton {...props} aria-haspopup="dialog" onClick={() => showDialog(dialog)} />;
}
