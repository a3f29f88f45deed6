// The last resort where the browser blocks the clipboard or a download.

import { signal } from "@preact/signals";
import { showDialog } from "./open-dialog.js";

/** What `CopyTextDialog` shows. */
export const textToCopy = signal({ title: "", label: "", text: "", rows: 0 });

export function showTextToCopy(contents: typeof textToCopy.value): void {
  textToCopy.value = contents;
  showDialog("copy-text");
}
