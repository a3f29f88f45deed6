import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../common/dialog.js";
import { blockedText } from "../download.js";

/** Shows a file's text, selected for copying, where a sandbox may have blocked its download. */
export function BlockedDownloadDialog({ onClose }: { onClose(): void }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  return (
    <Dialog title="Did the file arrive?" onClose={onClose}>
      <label for="blocked-text">This frame may block downloads. If so, copy the file’s text:</label>
      <textarea
        id="blocked-text"
        ref={field}
        rows={10}
        readOnly
        translate={false}
        value={blockedText.value}
        data-first
      />
    </Dialog>
  );
}
