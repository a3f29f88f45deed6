// Opening patterns: from the picker, a drop or a paste.

import { Opening } from "../core/engine.js";
import { closeDialogs } from "./dialogs.js";
import { byId, setText, takesText } from "./dom.js";
import { pasteAsStamp } from "./selection.js";

/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { Player } from "../core/player.js" */
/** @import { Worlds } from "./worlds.js" */

/** One byte more than the engine takes, so that it can refuse a huge file unread. */
const MOST_BYTES = 2 ** 26 + 1;

/**
 * @param {Player} player
 * @param {Worlds} worlds
 */
export function mountOpen(player, worlds) {
  /**
   * @param {Blob} file
   * @param {string} name
   */
  async function open(file, name) {
    /** @type {Universe | undefined} */
    let loaded;
    const opening = new Opening(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    await player.run({
      label: `Opening ${name}`,
      advance() {
        try {
          loaded = opening.advance();
          return loaded ? 1 : 0.99 * opening.progress();
        } catch (error) {
          throw new Error(`Could not open ${name}: ${/** @type {Error} */ (error).message}`);
        }
      },
    });
    opening.free();
    if (!loaded) return;
    closeDialogs();
    worlds.open(loaded);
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
    const { name, comments } = player.universe.about();
    const [title, text] = byId("about").children;
    byId("about").hidden = !name && comments.length === 0;
    setText(title, name || "About this pattern");
    setText(text, comments.join("\n"));
  });
}
