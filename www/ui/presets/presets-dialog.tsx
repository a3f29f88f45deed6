import type { VNode } from "preact";
import { Dialog, usePlayer } from "../common/index.js";
import { PresetCards } from "./preset-cards.js";
import { presetsTitle } from "./presets.js";

export function PresetsDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={presetsTitle(usePlayer().view.spec)} class="wide" onClose={onClose}>
      <p class="help">
        Open one, and change it into your own. Undo brings your board back, and My boards keeps it.
      </p>
      <PresetCards />
    </Dialog>
  );
}
