import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Note } from "../../shim/protocol.js";
import { IconButton, usePlayer } from "../common/index.js";
import { NoteForm } from "./note-form.js";
import { NO_NOTE, notesEditor } from "./notes-editor.js";

const HELP =
  "Click or tap the board to put a label there, and drag a label to move it. The arrow keys move it too.";

/** The bar of Notes mode, while that is on. */
export function NotesBar(): VNode | null {
  const { view, dispatch } = usePlayer();
  const list = useRef<HTMLSelectElement>(null);
  const editor = notesEditor.value;
  useLayoutEffect(
    () => editor?.followBoard(),
    editor ? [view.spec, view.status, view.preferences, view.notes] : [],
  );
  if (!editor) return null;
  const note = editor.selectedNote;

  const dropScriptTiming = () => {
    dispatch({ edit: "finish" }, { note: "drop_playback" }, { edit: "finish" });
    editor.addLabelButton.focus();
  };
  const finishText = () => {
    dispatch({ edit: "finish" });
    (editor.selectedLabel.current ?? list.current)?.focus();
  };

  return (
    <div class="notes-bar" role="group" aria-label="Notes" onKeyDown={editor.endOnEscape}>
      <div class="notes-tools">
        <IconButton
          icon="label"
          label="Add a label"
          ref={editor.addLabelButton.ref}
          onClick={() => editor.add({ add_label: null })}
        />
        <IconButton
          icon="caption"
          label="Add a caption"
          onClick={() => editor.add("add_caption")}
        />
        <select
          aria-label="Note"
          ref={list}
          value={note ? editor.selectedIndex.value : NO_NOTE}
          onChange={({ currentTarget }) => editor.goTo(Number(currentTarget.value))}
        >
          <option value={NO_NOTE}>{view.notes.length > 0 ? "Choose a note" : "No notes"}</option>
          {view.notes.map((listed, index) => (
            <option key={index} value={index}>
              {describe(listed)}
            </option>
          ))}
        </select>
        {view.status.has_playback && (
          <IconButton icon="restore" label="Drop the script’s timing" onClick={dropScriptTiming} />
        )}
        <IconButton icon="done" label="Done" onClick={() => editor.end()} />
      </div>
      {note ? (
        <NoteForm editor={editor} note={note} onEnter={finishText} />
      ) : (
        <p class="help">{HELP}</p>
      )}
    </div>
  );
}

function describe({ text, kind, from }: Note): string {
  return "label" in kind ? `Label: ${text}` : `Caption at ${from}: ${text}`;
}
