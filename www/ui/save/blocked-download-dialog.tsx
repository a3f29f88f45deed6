import type { VNode } from "preact";
import { CopyTextDialog } from "../common/index.js";
import { blockedText } from "../download.js";

/** Shows a file's text, selected for copying, where a sandbox may have blocked its download. */
export function BlockedDownloadDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <CopyTextDialog
      title="Did the file arrive?"
      label="This frame may block downloads. If so, copy the file’s text:"
      text={blockedText.value}
      rows={10}
      onClose={onClose}
    />
  );
}
