import type { VNode } from "preact";
import { closeDialogs } from "../app/open-dialog.js";
import { Button, Dialog } from "../common/index.js";
import { pendingCrop } from "./cropping.js";

export function CropDialog({ onClose }: { onClose(): void }): VNode {
  const { loss, change } = pendingCrop.value;
  function crop(): void {
    closeDialogs();
    change();
  }
  return (
    <Dialog title="Drop some cells?" onClose={onClose}>
      <p>{loss} Undo brings them back.</p>
      <div class="chips">
        <Button data-first onClick={closeDialogs}>
          Keep the board as it is
        </Button>
        <Button class="primary" onClick={crop}>
          Drop those cells
        </Button>
      </div>
    </Dialog>
  );
}
