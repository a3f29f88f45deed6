// Saving the board as a file.

import { Writing } from "../core/engine.js";
import { byId, choiceButton, element, setText } from "./dom.js";
import { download } from "./download.js";

/** @import { FormatName } from "../../dist/lifetank.js" */
/** @import { JobRunner } from "../core/job-runner.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** @type {{ format: FormatName, extension: string, label: string, use: string }[]} */
const FORMATS = [
  {
    format: "rules",
    extension: "txt",
    label: "Rules",
    use: "This world's text, to edit or hand in.",
  },
  { format: "scene", extension: "scene", label: "Scene", use: "Everything, to go on with later." },
  { format: "rle", extension: "rle", label: "RLE", use: "For Golly and most Life programs." },
  { format: "mc", extension: "mc", label: "Macrocell", use: "For Golly, at any size." },
  { format: "cells", extension: "cells", label: "Plaintext", use: "A picture made of . and O." },
  { format: "life106", extension: "lif", label: "Life 1.06", use: "A list of x y pairs." },
  { format: "csv", extension: "csv", label: "CSV", use: "0 and 1, for spreadsheets and programs." },
];

/**
 * @param {Player} player
 * @param {JobRunner} errands
 */
export function mountSave(player, errands) {
  const choices = FORMATS.map(({ format, label, use }) => {
    const small = element("small");
    const button = choiceButton(label, small, () => saveFile(player, errands, format));
    return { format, use, small, button };
  });
  byId("save-formats").append(...choices.map(({ button }) => button));
  byId("save-dialog").addEventListener("opening", () => {
    // What is saved should be the moment that the user saw.
    player.setPlaying(false);
    const [offered, caveats] = [player.ask("formats"), player.ask("caveats")];
    for (const { format, use, small, button } of choices) {
      const caveat = caveats.find(({ formats }) => formats.includes(format));
      setText(small, caveat?.sentence ?? use);
      small.classList.toggle("caution", Boolean(caveat));
      button.hidden = !offered.includes(format);
    }
  });
}

/**
 * @param {Player} player
 * @param {JobRunner} errands
 * @param {FormatName} format
 */
export async function saveFile(player, errands, format) {
  const name = `lifetank.${FORMATS.find((it) => it.format === format)?.extension}`;
  try {
    const bytes = await errands.run("Saving", () => new Writing(player.universe, { file: format }));
    if (!bytes) return;
    byId("save-dialog", HTMLDialogElement).close();
    download(player, new Blob([bytes]), name);
  } catch (error) {
    player.notices.showError(/** @type {Error} */ (error).message);
  }
}
