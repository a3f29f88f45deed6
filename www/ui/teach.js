// The Teach group of the panel, and the Lessons button.

import { closeDialogs } from "./dialogs.js";
import { byId, setText } from "./dom.js";
import { mountAuthorsButtons } from "./goal/author.js";
import { openGoalDialog } from "./goal/form.js";
import { notesEditor } from "./notes/editor.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { Lessons } from "./lessons/lessons.js" */
/** @import { Overlay } from "./notes/overlay.js" */

/**
 * @param {Player} player
 * @param {Overlay} overlay
 * @param {Lessons} lessons
 */
export function mountTeach(player, overlay, lessons) {
  /** @type {(() => void) | undefined} made when it is first needed */
  let beginNotes;
  byId("edit-notes").onclick = () => {
    closeDialogs();
    beginNotes ??= notesEditor(byId("notes-bar"), player, overlay);
    beginNotes();
  };
  byId("edit-goal").onclick = () => openGoalDialog(player);
  byId("add-to-lesson").onclick = () => lessons.addBoard();
  byId("lessons").onclick = () => lessons.browse();
  mountAuthorsButtons(byId("quest"), player, () => openGoalDialog(player));
  player.on("progress", () => {
    setText(
      byId("teach-caution"),
      player.status.begins_late
        ? "A page would begin at this generation, and not at the start."
        : "",
    );
  });
}
