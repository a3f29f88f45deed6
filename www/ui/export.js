// The Picture section of the Save dialog.

import { PICTURE_MAKERS } from "../core/pictures.js";
import { byId } from "./dom.js";
import { download } from "./download.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** @param {Player} player */
export function mountExport(player) {
  const dialog = byId("save-dialog", HTMLDialogElement);
  const form = byId("picture-form", HTMLFormElement);
  const progress = byId("picture-progress", HTMLProgressElement);
  const cancel = byId("cancel-picture");
  /** @type {AbortController | undefined} */
  let work;

  /** @param {HTMLButtonElement} button */
  async function save(button) {
    if (work || !form.reportValidity()) return;
    work = new AbortController();
    const { signal } = work;
    player.notices.dismiss();
    try {
      const file = await PICTURE_MAKERS[button.value](player, {
        side: byId("picture-side", HTMLInputElement).valueAsNumber,
        generations: byId("gif-generations", HTMLInputElement).valueAsNumber,
        signal,
        onProgress: showProgress,
      });
      signal.throwIfAborted();
      download(player, file, `lifetank.${button.value}`);
      dialog.close();
    } catch (error) {
      if (!signal.aborted) player.notices.showError(/** @type {Error} */ (error).message);
      button.focus();
    } finally {
      work = undefined;
      byId("picture-work").hidden = true;
    }
  }

  /** @param {number} share */
  function showProgress(share) {
    progress.value = share;
    byId("picture-work").hidden = false;
    if (share === 0) cancel.focus();
  }

  for (const button of form.querySelectorAll("button")) {
    button.onclick = () => (button === cancel ? work?.abort() : save(button));
  }
  dialog.addEventListener("close", () => work?.abort());
}
