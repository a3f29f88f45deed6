import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../ui/app/app-context.js";
import { IconButton } from "../../ui/common/index.js";
import { shownTitle } from "../wording.js";
import { Reader } from "./reader.js";
import type { Reading } from "./reading.js";

interface Props {
  reading: Reading;
  hasTeacherMenu?: boolean;
  onClose(): void;
}

/** A lesson over the whole app. */
export function LessonDialog({ reading, hasTeacherMenu, onClose }: Props): VNode {
  const app = useApp();
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    heading.current?.focus();
    // Closing, unlike removal, gives the focus back to whatever opened the lesson.
    return () => dialog.close();
  }, []);

  return (
    <dialog
      class="lesson-reader"
      aria-label={shownTitle(reading.lesson.title)}
      ref={ref}
      onClose={() => ref.current && onClose()}
      // The app would open what is pasted or dropped, and so close the lesson.
      onPaste={(event) => event.stopPropagation()}
      onDrop={(event) => {
        event.stopPropagation();
        event.preventDefault();
      }}
    >
      <Reader reading={reading} headingRef={heading}>
        {hasTeacherMenu && (
          <IconButton
            icon="learn"
            label="For teachers"
            class="icon-only"
            onClick={() => app.lessons.openTeacherMenu(reading.lesson)}
          />
        )}
        <IconButton
          icon="close"
          label="Close the lesson"
          class="icon-only"
          onClick={() => ref.current?.close()}
        />
      </Reader>
    </dialog>
  );
}
