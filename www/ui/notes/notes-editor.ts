// The app's Notes mode, in which an author adds, moves and changes labels and captions.

import { signal } from "@preact/signals";
import { createRef } from "preact";
import type { Player } from "../../core/player.js";
import type { Note, NoteEdit } from "../../shim/protocol.js";
import { FocusTarget } from "./focus-target.js";

export const NO_NOTE = -1;

/** Defined while the mode is on. The notes' bar and the labels on the board share it. */
export const notesEditor = signal<NotesEditor | undefined>();

export function beginEditingNotes(player: Player): void {
  const editor = notesEditor.value ?? new NotesEditor(player);
  player.dispatch(
    { tool: "switch_to_pen" },
    { player: "pause" },
    { player: { set_drawing: false } },
  );
  notesEditor.value = editor;
  editor.addLabelButton.focus();
}

export class NotesEditor {
  readonly selectedIndex = signal(NO_NOTE);
  readonly addLabelButton = new FocusTarget();
  readonly textField = new FocusTarget();
  readonly selectedLabel = createRef<HTMLParagraphElement>();
  #player: Player;
  #universe: Player["universe"];
  #rulesHash: number | undefined;
  #wasDrawing: boolean;

  constructor(player: Player) {
    this.#player = player;
    this.#universe = player.universe;
    this.#rulesHash = player.view.spec.rules_text?.hash;
    this.#wasDrawing = player.view.preferences.is_drawing;
  }

  get selectedNote(): Note | undefined {
    return this.#player.view.notes[this.selectedIndex.value];
  }

  /** A note that is left with no text is removed. */
  select(index: number): void {
    const previous = this.selectedIndex.value;
    if (index === previous) return;
    const isBlank = this.selectedNote?.text.trim() === "";
    this.selectedIndex.value = isBlank && previous < index ? index - 1 : index;
    if (isBlank) this.#player.dispatch({ note: { remove: previous } });
    this.#player.dispatch({ edit: "finish" });
  }

  /** Selects a note, and goes to its first generation unless it shows already. */
  goTo(index: number): void {
    this.select(index);
    const { view, runTask } = this.#player;
    const isShown = view.shown_notes.some((note) => note.index === this.selectedIndex.value);
    if (this.selectedNote && !isShown) runTask({ go_to: `${this.selectedNote.from}` });
  }

  add(addition: NoteEdit): void {
    this.select(NO_NOTE);
    if (!this.#player.dispatch({ note: addition })) return;
    this.selectedIndex.value = this.#player.view.notes.length - 1;
    this.textField.focus();
  }

  changeSelected(changes: Partial<Note>): void {
    const [index, note] = [this.selectedIndex.value, this.selectedNote];
    if (note) this.#player.dispatch({ note: { change: [index, { ...note, ...changes }] } });
  }

  removeSelected(): void {
    const index = this.selectedIndex.value;
    this.selectedIndex.value = NO_NOTE;
    this.#player.dispatch({ edit: "finish" }, { note: { remove: index } }, { edit: "finish" });
    this.#player.notices.announce("The note was deleted.");
    this.addLabelButton.focus();
  }

  /** Drops a selection that is out of date, and ends the mode if the board is put to another use. */
  followBoard(): void {
    const { view, universe } = this.#player;
    const isOtherBoard =
      universe !== this.#universe || view.spec.rules_text?.hash !== this.#rulesHash;
    if (isOtherBoard || !this.selectedNote) this.selectedIndex.value = NO_NOTE;
    if (isOtherBoard || view.preferences.is_drawing || view.status.is_attempting_goal) this.end();
  }

  end(): void {
    const { canvas, dispatch } = this.#player;
    notesEditor.value = undefined;
    this.select(NO_NOTE);
    if (this.#wasDrawing) dispatch({ player: { set_drawing: true } });
    if (document.activeElement?.closest(".notes-bar, .labels")) canvas.focus();
  }

  readonly endOnEscape = (event: KeyboardEvent): void => {
    if (event.key === "Escape") this.end();
  };
}
