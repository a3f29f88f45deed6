// Asks before a change of settings drops cells off the edge of a smaller board.

import { signal } from "@preact/signals";
import type { Player } from "../../core/player.js";
import { showDialog } from "../app/open-dialog.js";
import type { ConfirmCrop } from "../settings/crop-context.js";

/** What the dialog asks about: the cells that would be lost, in words, and the change that waits. */
export const pendingCrop = signal({ loss: "", change() {} });

export function askBeforeCropping({ dispatch }: Player): ConfirmCrop {
  return (query, change) => {
    let loss: string | null = null;
    // A change that Rust would refuse fails here already, with the same message.
    const isValid = dispatch((universe) => {
      loss = universe.ask(query);
    });
    if (loss) {
      dispatch({ player: "pause" });
      pendingCrop.value = { loss, change };
      showDialog("crop");
    } else if (isValid) change();
  };
}
