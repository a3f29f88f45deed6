import type { VNode } from "preact";
import { CopyTextDialog } from "../common/index.js";
import { copiedText } from "./clipboard.js";

/** Shows the selection's RLE where the browser refuses to put it on the clipboard. */
export function CopyDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <CopyTextDialog
      title="Copy the selection"
      label="The browser kept the clipboard closed. Copy this RLE by hand."
      text={copiedText.value}
      rows={8}
      onClose={onClose}
    />
  );
}
