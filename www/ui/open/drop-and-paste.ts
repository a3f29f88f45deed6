import type { Player } from "../../core/player.js";
import { takesText } from "../focus.js";
import { pasteAsStamp } from "../selection/clipboard.js";
import type { FileOpener } from "./file-opener.js";

/** Opens whatever is dropped or pasted on the page, except for text that is meant for a field. */
export function connectDropAndPaste(player: Player, opener: FileOpener): void {
  function open(transfer: DataTransfer | null): void {
    const text = transfer?.getData("text/plain");
    if (transfer?.files.length) opener.openFiles([...transfer.files]);
    else if (text) opener.openText(text);
  }

  document.addEventListener("paste", ({ target, clipboardData }) => {
    if (takesText(target)) return;
    const text = clipboardData?.getData("text/plain");
    if (!text || !pasteAsStamp(player, text)) open(clipboardData);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (takesText(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer);
  });
}
