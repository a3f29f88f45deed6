import type { ComponentType, VNode } from "preact";
import { ShareDialog } from "../../share/share-dialog.js";
import { ExperimentsDialog } from "../experiments/experiments-dialog.js";
import { GoalDialog } from "../goal/goal-dialog.js";
import { LibraryDialog } from "../library/library-dialog.js";
import { MenuDialog } from "../menu/menu-dialog.js";
import { MyBoardsDialog } from "../my-boards/my-boards-dialog.js";
import { PasteDialog } from "../open/paste-dialog.js";
import { CropDialog } from "../panel/crop-dialog.js";
import { PresetsDialog } from "../presets/presets-dialog.js";
import { BlockedDownloadDialog } from "../save/blocked-download-dialog.js";
import { SaveDialog } from "../save/save-dialog.js";
import { CopyDialog } from "../selection/copy-dialog.js";
import { HelpDialog } from "../shortcuts/help-dialog.js";
import { type DialogName, openDialog } from "./open-dialog.js";

const DIALOGS: Partial<Record<DialogName, ComponentType<{ onClose(): void }>>> = {
  share: ShareDialog,
  "my-boards": MyBoardsDialog,
  paste: PasteDialog,
  save: SaveDialog,
  menu: MenuDialog,
  goal: GoalDialog,
  examples: PresetsDialog,
  crop: CropDialog,
  "blocked-download": BlockedDownloadDialog,
  copy: CopyDialog,
  experiments: ExperimentsDialog,
  help: HelpDialog,
  library: LibraryDialog,
};

/** The one of the app's dialogs that is open, if any. */
export function AppDialog(): VNode | null {
  const opening = openDialog.value;
  const Shown = opening && DIALOGS[opening.name];
  const forget = () => {
    if (openDialog.value === opening) openDialog.value = undefined;
  };
  return Shown ? <Shown key={opening} onClose={forget} /> : null;
}
