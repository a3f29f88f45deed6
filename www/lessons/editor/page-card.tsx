import type { RefObject, VNode } from "preact";
import { catalogue } from "../../core/engine.js";
import { request } from "../../core/lesson-requests.js";
import type { Page } from "../../shim/protocol.js";
import { useApp } from "../../ui/app/app-context.js";
import { asSentence, IconButton, useLoaded } from "../../ui/common/index.js";
import { PageThumbnail } from "../page-thumbnail.js";
import type { LessonEditor } from "./lesson-editor.js";

interface Props {
  editor: LessonEditor;
  page: Page;
  index: number;
  /** Gets the field in which typing should begin: the heading, unless there is one already. */
  fieldRef?: RefObject<(HTMLInputElement & HTMLTextAreaElement) | null>;
}

/** One page in the list of a lesson that is being written. */
export function PageCard({ editor, page, index, fieldRef }: Props): VNode {
  const { lessons } = useApp();
  const { id, heading, text } = page;
  const goalWarning = useLoaded(
    (signal) => request({ check_goal: page }, signal).catch(({ message }) => asSentence(message)),
    [page.scene],
  );
  return (
    <li aria-label={`Page ${index + 1}`}>
      <PageThumbnail page={page} />
      <input
        type="text"
        ref={heading ? undefined : fieldRef}
        maxLength={catalogue.max_title_chars}
        aria-label="Heading"
        placeholder="Heading"
        value={heading}
        onInput={({ currentTarget }) => editor.setText(id, { heading: currentTarget.value, text })}
      />
      <textarea
        rows={3}
        ref={heading ? fieldRef : undefined}
        maxLength={catalogue.max_text_chars}
        aria-label="Text"
        placeholder="A few sentences for the student"
        value={text}
        onInput={({ currentTarget }) => editor.setText(id, { heading, text: currentTarget.value })}
      />
      <p class="caution">{goalWarning ?? ""}</p>
      <div class="page-actions">
        <IconButton
          icon="play"
          label="Preview"
          onClick={() => lessons.launcher.preview(editor.lesson, id)}
        />
        <IconButton
          icon="draw"
          label="Edit the board"
          onClick={() => lessons.editBoard(editor.lesson, page)}
        />
        <IconButton
          icon="up"
          label="Move up"
          class="icon-only"
          aria-disabled={index === 0}
          onClick={() => editor.movePage(index, index - 1)}
        />
        <IconButton
          icon="down"
          label="Move down"
          class="icon-only"
          aria-disabled={index === editor.pages.value.length - 1}
          onClick={() => editor.movePage(index, index + 1)}
        />
        <IconButton
          icon="clear"
          label="Delete the page"
          class="icon-only"
          onClick={() => editor.deletePage(index)}
        />
      </div>
    </li>
  );
}
