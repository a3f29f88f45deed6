// "Back up everything" and "Restore a backup", in My boards.

import { request } from "../core/lesson-requests.js";
import { allSavedWork, restore } from "../saved/backup.js";
import { LESSON } from "../saved/lessons.js";
import { ignoreSecondClicks } from "./clicks.js";
import { asSentence } from "./common/text.js";
import { byId, setText } from "./dom.js";
import { download } from "./download.js";
import { bytesOf } from "./files.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { Backup } from "../core/protocol.js" */

/**
 * @param {Player} player
 * @param {() => Promise<boolean>} save says whether all of the page's work is stored
 * @param {() => void} onRestored
 */
export function mountBackup(player, save, onRestored) {
  const [picker, status] = [byId("backup-picker", HTMLInputElement), byId("backup-status")];
  const dialog = byId("boards-dialog");
  let isBusy = false;

  /**
   * @param {string} label shown while it works
   * @param {string} failure begins an error's message
   * @param {() => Promise<string[]>} action gives the sentences that say what was done
   */
  async function run(label, failure, action) {
    if (isBusy) return;
    isBusy = true;
    player.notices.dismiss();
    setText(status, label);
    try {
      setText(status, (await action()).map((it) => `${asSentence(it)}.`).join(" "));
    } catch (error) {
      setText(status, "");
      const cause =
        error instanceof DOMException
          ? "the browser’s storage is blocked or full"
          : /** @type {Error} */ (error).message;
      player.notices.showError(`${failure}: ${cause}`);
    }
    isBusy = false;
  }

  async function backUp() {
    const isAllStored = await save();
    const work = await allSavedWork();
    const warnings = isAllStored
      ? []
      : ["some work on this page could not be stored, so use Save for it"];
    if (!contentsOf(work)) return ["there is nothing to back up yet", ...warnings];
    const name = `lifetank-backup-${new Date().toLocaleDateString("sv")}.txt`;
    await download(player, new Blob([await request({ back_up: work })]), name);
    return [`backed up ${contentsOf(work)}`, ...warnings];
  }

  /** @param {File} file */
  async function restoreFrom(file) {
    const { additions, warnings } = await restore(await bytesOf(file)).finally(onRestored);
    const added = contentsOf(additions);
    const nothing =
      warnings.length > 0 ? "nothing was added" : "all of that backup is here already";
    return [added ? `restored ${added}` : nothing, ...warnings];
  }

  ignoreSecondClicks(byId("boards-actions"));
  byId("back-up").onclick = () => run("Backing up…", "Could not back up", backUp);
  byId("restore-backup").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) await run("Restoring…", `Could not restore ${file.name}`, () => restoreFrom(file));
    picker.value = "";
  };
  dialog.addEventListener("opening", () => isBusy || setText(status, ""));
}

/**
 * Such as "2 boards and 1 lesson". It is empty if there is nothing.
 * @param {Backup} backup
 */
function contentsOf({ boards, progress }) {
  const lessons = boards.filter(({ world }) => world === LESSON).length;
  /** @type {(count: number, noun: string, before?: string) => string[]} */
  const counted = (count, noun, before = "") =>
    count > 0 ? [`${before}${count} ${noun}${count > 1 ? "s" : ""}`] : [];
  return new Intl.ListFormat("en-GB").format([
    ...counted(boards.length - lessons, "board"),
    ...counted(lessons, "lesson"),
    ...counted(progress.length, "lesson", "the progress in "),
  ]);
}
