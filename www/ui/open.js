// Opening patterns: from the picker, a drop or a paste.

import { catalogue } from "../core/engine.js";
import { closeDialogs } from "./dialogs.js";
import { button, byId, setText, takesText } from "./dom.js";
import { pasteAsStamp } from "./selection.js";

/** @import { Player } from "../core/player.js" */
/** @import { Choice } from "../core/protocol.js" */
/** @import { Worlds } from "./worlds.js" */

/**
 * @param {Player} player
 * @param {Worlds} worlds
 */
export function mountOpen(player, worlds) {
  /**
   * @param {Blob} file
   * @param {string} name
   * @param {Choice} [choice] another way to read it
   */
  async function open(file, name, choice) {
    const read = async () => {
      // One byte more than the engine takes lets it refuse a huge file unread.
      const bytes = new Uint8Array(
        await file.slice(0, catalogue.most_file_bytes + 1).arrayBuffer(),
      );
      return choice ? { reread: { file: bytes, choice } } : { file: bytes };
    };
    try {
      const universe = await worlds.read(name, read);
      if (!universe) return;
      closeDialogs();
      worlds.open(universe);
      offerOtherReadings(file, name);
    } catch (error) {
      const advice = (await offerForMending(file))
        ? "\nIts text is in Rules, for you to mend."
        : "";
      player.emit("problem", /** @type {Error} */ (error).message + advice);
    }
  }

  /**
   * @param {Blob} file
   * @param {string} name
   */
  function offerOtherReadings(file, name) {
    const buttons = player.ask("offers").map(({ label, choice }) =>
      button(label, async () => {
        await open(file, name, choice);
        // The notice is new, and a keyboard may want its next button.
        /** @type {HTMLElement | null} */ (document.querySelector(".notice button"))?.focus();
      }),
    );
    const message = player.universe.warnings().join("\n") || "It can also be read another way.";
    if (buttons.length > 0) player.emit("offer", { message, buttons });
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
    const text = player.ask({ world_in: { bytes: [...new Uint8Array(bytes)] } });
    const tab = catalogue.worlds.find(({ has_script }) => has_script);
    if (!text || !tab || !(await worlds.show(tab.name))) return false;
    closeDialogs();
    return player.send(
      { edit: "finish" },
      { edit: { hold: "rules" } },
      { edit: { set: ["rules", text] } },
      { edit: "finish" },
    );
  }

  /** @param {DataTransfer | null} transfer */
  function openTransfer(transfer) {
    const [file] = transfer?.files ?? [];
    const text = transfer?.getData("text/plain");
    if (file) open(file, file.name);
    else if (text) open(new Blob([text]), "that text");
  }

  const picker = byId("file-picker", HTMLInputElement);
  byId("open").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (file) await open(file, file.name);
    picker.value = "";
  };
  byId("open-pasted").onclick = () =>
    open(new Blob([byId("pasted", HTMLTextAreaElement).value]), "that text");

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

  player.on("change", () => {
    const { name, comments } = player.ask("about");
    const [title, text] = byId("about").children;
    byId("about").hidden = !name && comments.length === 0;
    setText(title, name || "About this pattern");
    setText(text, comments.join("\n"));
  });
}
