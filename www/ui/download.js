// Hands the user a file. A sandbox may swallow it without a word, so there the text is offered too.

import { openDialog } from "./dialogs.js";
import { byId, element } from "./dom.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

const LONGEST_SHOWN_TEXT = 2_000_000;

/**
 * @param {Player} player
 * @param {Blob} contents
 * @param {string} name
 */
export async function download(player, contents, name) {
  offerFile(contents, name);
  const mayBeSandboxed = window !== parent && origin === "null";
  if (!mayBeSandboxed) return;
  if (/png|gif/.test(name) || contents.size > LONGEST_SHOWN_TEXT) {
    return player.notices.showNews(
      "This frame may block downloads. If nothing arrived, open Lifetank in a tab of its own.",
    );
  }
  const field = byId("blocked-text", HTMLTextAreaElement);
  field.value = await contents.text();
  openDialog("blocked-dialog");
  field.focus();
  field.select();
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function offerFile(contents, name) {
  const href = URL.createObjectURL(contents);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
