// Cut, Copy and Paste of cells, by key and by button.

import type { Player } from "../../core/player.js";
import { isAnyDialogOpen } from "../app/open-dialog.js";
import { showTextToCopy } from "../app/text-to-copy.js";
import { takesText } from "../focus.js";
import { hasSelectionOrStamp, takeStamp } from "./selection.js";

/** The RLE that was last cut or copied on this page. */
let copiedText = "";
/** Whether the browser refused that text, so that its clipboard holds something older. */
let isClipboardStale = false;

/** Makes the browser's own Cut and Copy take the selected cells. */
export function connectClipboard(player: Player): void {
  for (const type of ["cut", "copy"] as const) {
    document.addEventListener(type, (event) => {
      const isAboutText = takesText(event.target) || getSelection()?.type === "Range";
      if (isAboutText || isAnyDialogOpen() || !player.view.tools.has_selection) return;
      event.preventDefault();
      if (!takeSelection(player, type)) return;
      event.clipboardData?.setData("text/plain", copiedText);
      isClipboardStale = false;
    });
  }
}

export async function copyByButton(player: Player, action: "cut" | "copy"): Promise<void> {
  if (!takeSelection(player, action)) return;
  try {
    await navigator.clipboard.writeText(copiedText);
    isClipboardStale = false;
  } catch {
    isClipboardStale = true;
    showTextToCopy({
      title: "Copy the selection",
      label: "The browser kept the clipboard closed. Copy this RLE by hand.",
      text: copiedText,
      rows: 8,
    });
  }
}

export async function pasteByButton(player: Player): Promise<void> {
  const fromClipboard = isClipboardStale ? "" : navigator.clipboard?.readText().catch(() => "");
  const text = (await fromClipboard) || copiedText;
  if (text && pasteAsStamp(player, text)) return;
  const cause = text
    ? "That is a whole scene, not a pattern."
    : "The clipboard is empty, or closed to this button.";
  player.notices.showError(`${cause} Ctrl+V or ⌘V pastes whatever it holds.`);
}

/** Makes a stamp of text that was copied here, or pasted while editing. Returns false for other text. */
export function pasteAsStamp(player: Player, text: string): boolean {
  const isOurs = player.view.spec.has_patterns && text.replaceAll("\r", "") === copiedText;
  const isEditing = hasSelectionOrStamp(player) && !isAnyDialogOpen();
  return (isOurs || isEditing) && takeStamp(player, { paste: text });
}

function takeSelection({ dispatch, notices }: Player, action: "cut" | "copy"): boolean {
  return dispatch((universe) => {
    copiedText = universe.ask("selected");
    if (action === "cut") universe.send({ tool: "delete_selection" });
    else notices.showNews("Copied as RLE.");
  });
}
