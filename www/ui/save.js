// Saving the board as a file.

import { closeDialogs } from "./dialogs.js";
import { byId, element } from "./dom.js";
import { download } from "./download.js";

/** @import { FormatName } from "../../dist/lifetank.js" */
/** @import { Player } from "../core/player.js" */

/** @type {{ format: FormatName, extension: string, label: string, use: string }[]} */
const FORMATS = [
  { format: "scene", extension: "scene", label: "Scene", use: "Everything, to go on with later." },
  { format: "rle", extension: "rle", label: "RLE", use: "For Golly and most Life programs." },
  { format: "mc", extension: "mc", label: "Macrocell", use: "For Golly, at any size." },
  { format: "cells", extension: "cells", label: "Plaintext", use: "A picture made of . and O." },
  { format: "life106", extension: "lif", label: "Life 1.06", use: "A list of x y pairs." },
  { format: "csv", extension: "csv", label: "CSV", use: "0 and 1, for spreadsheets and programs." },
];

/** @param {Player} player */
export function mountSave(player) {
  const buttons = FORMATS.map(({ format, extension, label, use }) => {
    const onclick = () =>
      player.touch((universe) => {
        const file = new Blob([universe.save(format)]);
        closeDialogs();
        download(player, file, `lifetank.${extension}`);
      });
    return element(
      "button",
      { type: "button", onclick },
      element("b", {}, label),
      " ",
      element("small", {}, use),
    );
  });
  byId("save-formats").append(...buttons);
  player.on("world", () => {
    for (const button of buttons.slice(1)) button.hidden = !player.spec.has_patterns;
  });
}
