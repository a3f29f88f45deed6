import type { VNode } from "preact";
import { type BoardRecord, newKey } from "../../saved/database.js";
import type { Lesson } from "../../shim/protocol.js";
import { useApp } from "../../ui/app/app-context.js";
import { FormDialog, IconButton } from "../../ui/common/index.js";
import { BUILT_IN_LESSONS } from "../built-in.js";
import { shownTitle } from "../wording.js";

interface Props {
  lesson: Lesson;
  /** The entry of My boards that has the lesson's id, if there is one. */
  own: BoardRecord | undefined;
  onClose(): void;
}

/** "For teachers": what can be done with a lesson that came as a link, as a file or with Lifetank. */
export function TeacherMenuDialog({ lesson, own, onClose }: Props): VNode {
  const { lessons } = useApp();

  function editCopy(): void {
    const id = BUILT_IN_LESSONS.has(lesson.id) ? newKey() : lesson.id;
    lessons.openEditor({ lesson: { ...lesson, id } });
  }

  return (
    <FormDialog title={`For teachers: ${shownTitle(lesson.title)}`} onClose={onClose}>
      <div class="choices">
        <IconButton icon="share" label="Hand out" onClick={() => lessons.handOut(lesson)} />
        <IconButton icon="hand-in" label="Mark hand-ins" onClick={() => lessons.mark(lesson)} />
        {own && (
          <IconButton
            icon="lessons"
            label="Edit the one in My boards"
            onClick={() => lessons.edit(own)}
          />
        )}
        <IconButton icon="draw" label="Keep a copy to edit" onClick={editCopy} />
      </div>
    </FormDialog>
  );
}
