import type { VNode } from "preact";
import type { BoardRecord } from "../../saved/database.js";
import type { Page } from "../../shim/protocol.js";
import { useApp } from "../../ui/app/app-context.js";
import { FormDialog, IconButton } from "../../ui/common/index.js";
import { shownTitle } from "../wording.js";
import { editedPage } from "./edited-page.js";

interface Props {
  records: BoardRecord[];
  page: Page;
  onClose(): void;
}

/** Asks which of the user's lessons a new page goes to. */
export function ChooseLessonDialog({ records, page, onClose }: Props): VNode {
  const { lessons } = useApp();
  const edited = editedPage();
  const source = records.find(({ id }) => id === edited?.lesson);
  return (
    <FormDialog title="Add this board to" onClose={onClose}>
      <div class="choices">
        {edited && source && (
          <IconButton
            icon="restore"
            label={`Put it back as “${edited.heading || "its page"}” in ${shownTitle(source.name)}`}
            onClick={() => lessons.edit(source, { ...page, id: edited.page })}
          />
        )}
        {records.map((record) => (
          <IconButton
            key={record}
            icon="lessons"
            label={shownTitle(record.name)}
            onClick={() => lessons.edit(record, page)}
          />
        ))}
        <IconButton icon="add" label="A new lesson" onClick={() => lessons.editNew(page)} />
      </div>
    </FormDialog>
  );
}
