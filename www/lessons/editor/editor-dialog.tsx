import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catalogue } from "../../core/engine.js";
import { keyName } from "../../core/keyboard.js";
import type { LessonSaver } from "../../saved/lesson-saver.js";
import { useApp } from "../../ui/app/app-context.js";
import { asSentence, FormDialog, IconButton, Labelled } from "../../ui/common/index.js";
import { takesText } from "../../ui/focus.js";
import { UNTITLED } from "../wording.js";
import { DeletedPages } from "./deleted-pages.js";
import type { LessonEditor } from "./lesson-editor.js";
import { PageCard } from "./page-card.js";

const FORKED = "This lesson was changed in another tab, so your changes are kept as a copy.";

/** The dialog in which a lesson's pages are written, put in order and previewed. */
export function EditorDialog({
  editor,
  onClose,
}: {
  editor: LessonEditor;
  onClose(): void;
}): VNode {
  const { lessons } = useApp();
  const undoButton = useRef<HTMLButtonElement>(null);
  const pageField = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const rearrangement = editor.lastRearrangement.value;

  // A card loses the focus when it is moved or deleted.
  const focusedBefore = document.activeElement as HTMLElement | null;
  useLayoutEffect(() => {
    if (!rearrangement) return;
    const fallback = focusedBefore?.isConnected ? focusedBefore : undoButton.current;
    (pageField.current ?? fallback)?.focus();
  }, [rearrangement]);

  function undoOnKey(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && keyName(event) === "Z";
    if (!isUndo || takesText(event.target)) return;
    event.preventDefault();
    editor.undo();
  }

  async function addBoard(): Promise<void> {
    const page = await lessons.boardAsPage();
    if (page) editor.putPage(page);
  }

  return (
    <FormDialog title="Your lesson" class="wide tall" onClose={onClose} onKeyDown={undoOnKey}>
      <Labelled label="Title">
        <input
          type="text"
          maxLength={catalogue.max_title_chars}
          placeholder={UNTITLED}
          value={editor.title.value}
          onInput={({ currentTarget }) => editor.setTitle(currentTarget.value)}
        />
      </Labelled>
      <p class="caution" role="status">
        {savingWarning(editor.saver)}
      </p>
      <ol class="pages" aria-label="Pages">
        {editor.pages.value.map((page, index) => (
          <PageCard
            key={page.id}
            editor={editor}
            page={page}
            index={index}
            fieldRef={page.id === rearrangement?.focusedPage ? pageField : undefined}
          />
        ))}
      </ol>
      <DeletedPages editor={editor} />
      <div class="chips footer">
        <IconButton icon="add" label="Add the present board" onClick={addBoard} />
        <IconButton
          icon="undo"
          label="Undo"
          ref={undoButton}
          aria-disabled={editor.undoStack.value.length === 0}
          onClick={() => editor.undo()}
        />
        <IconButton
          icon="play"
          label="Preview all"
          onClick={() => lessons.launcher.preview(editor.lesson)}
        />
        <IconButton icon="share" label="Hand out" onClick={() => lessons.handOut(editor.lesson)} />
        <IconButton
          icon="hand-in"
          label="Mark hand-ins"
          onClick={() => lessons.mark(editor.lesson)}
        />
      </div>
      <p class="visually-hidden" aria-live="polite">
        {rearrangement?.announcement ?? ""}
      </p>
    </FormDialog>
  );
}

function savingWarning(saver: LessonSaver): string {
  const error = saver.error.value;
  if (!error) return saver.isCopy.value ? FORKED : "";
  const isStorage = error instanceof DOMException;
  const cause = isStorage
    ? "the browser’s storage is blocked or full, so use Hand out"
    : error.message;
  return `This lesson is not being saved. ${asSentence(cause)}.`;
}
