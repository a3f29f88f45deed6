import type { VNode } from "preact";
import { useApp } from "../ui/app/app-context.js";
import { DialogButton } from "../ui/app/dialog-button.js";
import { FileButtons } from "../ui/app/file-buttons.js";
import { FileInput } from "../ui/common/index.js";
import { WorldTabs } from "./world-tabs.js";

export function TopBar(): VNode {
  const { opener } = useApp();
  return (
    <header class="top-bar">
      {/* index.html shows the same heading while the app loads. */}
      <h1 class="brand" translate={false}>
        <svg viewBox="0 0 23 23" aria-hidden="true">
          <rect x="8" width="7" height="7" rx="2" />
          <rect x="16" y="8" width="7" height="7" rx="2" />
          <rect y="16" width="7" height="7" rx="2" />
          <rect x="8" y="16" width="7" height="7" rx="2" />
          <rect x="16" y="16" width="7" height="7" rx="2" />
        </svg>
        <span>Lifetank</span>
      </h1>
      <WorldTabs />
      <div class="actions">
        <FileButtons />
        <DialogButton dialog="menu" icon="menu" label="Menu" />
        <FileInput
          id="file-picker"
          ref={opener.picker}
          multiple
          onFiles={(files) => opener.openFiles(files)}
        />
      </div>
    </header>
  );
}
