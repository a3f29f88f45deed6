import type { VNode } from "preact";
import { IconButton } from "../../ui/common/index.js";
import type { LessonEditor } from "./lesson-editor.js";

/** The pages that were taken out of a lesson. They can be brought back, even after a reload. */
export function DeletedPages({ editor }: { editor: LessonEditor }): VNode | null {
  const { deletedPages } = editor;
  if (deletedPages.length === 0) return null;
  return (
    <section aria-label="Deleted pages">
      <h3>Deleted pages</h3>
      <div class="chips">
        {deletedPages.map(({ page, index }) => (
          <IconButton
            key={page.id}
            icon="restore"
            label={`Bring back ${page.heading ? `“${page.heading}”` : `page ${index + 1}`}`}
            onClick={() => editor.restorePage({ page, index })}
          />
        ))}
      </div>
    </section>
  );
}
