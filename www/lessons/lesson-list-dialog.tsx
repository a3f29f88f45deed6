import type { VNode } from "preact";
import { allLessons } from "../saved/lessons.js";
import type { Lesson } from "../shim/protocol.js";
import { useApp } from "../ui/app/app-context.js";
import { Button, FormDialog, IconButton, useLoaded } from "../ui/common/index.js";
import { PageThumbnail } from "./page-thumbnail.js";
import { shownTitle } from "./wording.js";

const HELP =
  "A lesson is a list of boards with a few sentences each. Under Teach, in the settings, a board gets notes and a goal.";

interface Props {
  builtIn: { lesson: Lesson; cover: number; blurb: string }[];
  onClose(): void;
}

/** The Lessons dialog: the lessons that come with Lifetank, and the user's own. */
export function LessonListDialog({ builtIn, onClose }: Props): VNode {
  const { lessons } = useApp();
  const own = useLoaded(() => allLessons().catch(() => []), []);
  return (
    <FormDialog title="Lessons" onClose={onClose}>
      <ul class="built-in-lessons">
        {builtIn.map(({ lesson, cover, blurb }) => (
          <li key={lesson.id}>
            <Button onClick={() => lessons.launcher.openNamed(lesson.id)}>
              <PageThumbnail page={lesson.pages[cover]} />
              <span>
                <b>{lesson.title}</b>
                <small>{blurb}</small>
              </span>
            </Button>
            <IconButton
              icon="learn"
              label={`For teachers: ${lesson.title}`}
              class="icon-only"
              onClick={() => lessons.openTeacherMenu(lesson)}
            />
          </li>
        ))}
      </ul>
      <h3>Your own</h3>
      <p class="help">{HELP}</p>
      <div class="choices">
        {own?.map((record) => (
          <IconButton
            key={record}
            icon="draw"
            label={shownTitle(record.name)}
            onClick={() => lessons.edit(record)}
          />
        ))}
        <IconButton
          icon="add"
          label="Add this board to a lesson"
          onClick={() => lessons.addBoard()}
        />
      </div>
    </FormDialog>
  );
}
