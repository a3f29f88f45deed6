// Opening patterns: from the picker, a drop or a paste.

import { catalogue, Universe } from "../core/engine.js";
import { readStored, writeStored } from "../saved/storage.js";
import { closeDialogs } from "./dialogs.js";
import { byId, takesText } from "./dom.js";
import { bytesOf } from "./files.js";
import { pasteAsStamp } from "./selection/clipboard.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { ReadingChoice } from "../core/protocol.js" */
/** @import { Lessons } from "../lessons/lessons.js" */
/** @import { OpenBoards } from "./worlds.js" */

const PASTED = "pasted-pattern";

/**
 * @param {Player} player
 * @param {OpenBoards} boards
 * @param {Lessons} lessons
 */
export function mountOpen(player, boards, lessons) {
  const picker = byId("file-picker", HTMLInputElement);
  /** @type {{ file: Blob, name: string } | undefined} a pattern that lacks its table */
  let waiting;

  /**
   * @param {Blob} file
   * @param {string} name
   * @param {ReadingChoice} [choice] another way to read it
   * @param {{ file: Blob, name: string }} [table] what the user has just given as its rule table
   * @returns {Promise<void>}
   */
  async function open(file, name, choice, table) {
    const read = async () => {
      const bytes = await bytesOf(file);
      return choice ? { reread: { file: bytes, choice } } : { file: bytes };
    };
    try {
      const universe = await boards.read(name, read);
      if (!universe) return;
      const pattern = waiting;
      waiting = undefined;
      // Reading a table has made it known, so the pattern can be tried again.
      if (pattern && holdsOnlyRule(universe)) {
        universe.free();
        return await open(pattern.file, pattern.name, undefined, { file, name });
      }
      closeDialogs();
      if (!(await boards.open(universe))) return;
      // Unlike a file, a pasted text may exist nowhere else.
      if (!(file instanceof File)) player.dispatch({ edit: { set_own: true } });
      offerOtherReadings(file, name);
    } catch (error) {
      const { message, needs } = /** @type {Error & { needs?: string }} */ (error);
      if (needs) return askForTable({ file, name }, needs, table);
      if (await openAsLesson(file, name)) return;
      const advice = (await offerForMending(file))
        ? "\nIts text is in Rules, for you to mend."
        : "";
      player.notices.showError(message + advice);
    }
  }

  /**
   * @param {{ file: Blob, name: string }} pattern
   * @param {string} needs the name of the table's file
   * @param {{ file: Blob, name: string }} [wrong] a table that the user gave in its place
   */
  function askForTable(pattern, needs, wrong) {
    waiting = pattern;
    const buttons = [{ label: `Choose ${needs}`, onClick: () => picker.click() }];
    if (!wrong) {
      const message = `Could not open ${pattern.name}: its rule is not built in.\nIf that is a rule table, choose ${needs}, drop it here or paste its text.`;
      return player.notices.showOffer(message, buttons);
    }
    const openAlone = () => {
      waiting = undefined;
      open(wrong.file, wrong.name);
    };
    buttons.push({ label: "Open it without the pattern", onClick: openAlone });
    const message = `That is another rule: ${pattern.name} needs ${needs}.`;
    player.notices.showOffer(message, buttons);
  }

  /**
   * @param {Blob} file
   * @param {string} name
   */
  function offerOtherReadings(file, name) {
    const buttons = player.ask("alternative_readings").map(({ label, choice }) => ({
      label,
      onClick: async () => {
        await open(file, name, choice);
        // The notice is new, and a keyboard may want its next button.
        /** @type {HTMLElement | null} */ (document.querySelector(".notice button"))?.focus();
      },
    }));
    const message = player.universe.warnings().join("\n") || "It can also be read another way.";
    if (buttons.length > 0) player.notices.showOffer(message, buttons);
  }

  /**
   * Says whether the file was meant as one.
   * @param {Blob} file
   * @param {string} name
   */
  async function openAsLesson(file, name) {
    const bytes = await bytesOf(file).catch(() => new Uint8Array());
    return lessons.openFile(bytes).catch(({ message }) => {
      player.notices.showError(`Could not open ${name}: ${message}`);
      return true;
    });
  }

  /**
   * Puts a world that has a mistake in the editor, and says whether the file was one.
   * @param {Blob} file
   */
  async function offerForMending(file) {
    const bytes = await file
      .slice(0, catalogue.world_bytes)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    const text = Universe.ask_static({ workshop_text: { bytes: [...new Uint8Array(bytes)] } });
    const tab = catalogue.worlds.find(({ has_rules_text }) => has_rules_text);
    if (!text || !tab || !(await boards.showWorld(tab.name))) return false;
    closeDialogs();
    return player.dispatch(
      { edit: "finish" },
      { edit: { use_control: "rules" } },
      { edit: { set: ["rules", text] } },
      { edit: "finish" },
    );
  }

  /**
   * Opens the first pattern, with the tables that came beside it.
   * @param {File[]} files
   */
  async function openFiles(files) {
    const main = files.find(({ name }) => !/\.rule$/i.test(name)) ?? files[0];
    for (const table of files.filter((file) => file !== main && /\.rule$/i.test(file.name))) {
      const universe = await boards.load(table.name, async () => ({ file: await bytesOf(table) }));
      if (!universe) return;
      universe.free();
    }
    if (main) await open(main, main.name);
  }

  /** @param {DataTransfer | null} transfer */
  function openTransfer(transfer) {
    const text = transfer?.getData("text/plain");
    if (transfer?.files.length) openFiles([...transfer.files]);
    else if (text) open(new Blob([text]), "that text");
  }

  byId("open").onclick = () => picker.click();
  picker.onchange = async () => {
    await openFiles([...(picker.files ?? [])]);
    picker.value = "";
  };
  const pasted = byId("pasted", HTMLTextAreaElement);
  pasted.value ||= readStored(PASTED, "sessionStorage") ?? "";
  pasted.oninput = () => writeStored(PASTED, pasted.value, "sessionStorage");
  byId("open-pasted").onclick = () => open(new Blob([pasted.value]), "that text");

  document.addEventListener("paste", (event) => {
    if (takesText(event.target)) return;
    const text = event.clipboardData?.getData("text/plain");
    if (!text || !pasteAsStamp(player, text)) openTransfer(event.clipboardData);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (takesText(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    openTransfer(event.dataTransfer);
  });
}

/** @param {Universe} universe */
function holdsOnlyRule(universe) {
  return universe.ask("spec").has_patterns && universe.population() === 0n;
}
