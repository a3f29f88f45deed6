import type { VNode } from "preact";
import { useApp } from "../app/app-context.js";
import { DialogButton } from "../app/dialog-button.js";
import { closeDialogs } from "../app/open-dialog.js";
import { IconButton, usePlayer } from "../common/index.js";
import { beginEditingNotes } from "../notes/notes-editor.js";

/** The side panel's ways into notes, goals and lessons. */
export function TeachGroup(): VNode {
  const [app, player] = [useApp(), usePlayer()];

  function editNotes(): void {
    closeDialogs();
    beginEditingNotes(player);
  }

  return (
    <details class="group" id="teach">
      <summary>Teach</summary>
      <div class="choices">
        <IconButton id="edit-notes" icon="label" label="Labels and captions" onClick={editNotes} />
        <DialogButton id="edit-goal" dialog="goal" icon="goal" label="Set a goal" />
        <IconButton
          icon="lessons"
          label="Add this board to a lesson"
          aria-haspopup="dialog"
          onClick={() => app.lessons.addBoard()}
        />
      </div>
      <p class="caution">
        {player.view.status.is_past_start
          ? "A page would begin at this generation, and not at the start."
          : ""}
      </p>
    </details>
  );
}
