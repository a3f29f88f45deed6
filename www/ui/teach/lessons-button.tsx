import type { VNode } from "preact";
import { useApp } from "../app/app-context.js";
import { IconButton } from "../common/index.js";

export function LessonsButton(): VNode {
  const app = useApp();
  return (
    <IconButton
      icon="lessons"
      label="Lessons"
      aria-haspopup="dialog"
      onClick={() => app.lessons.browse()}
    />
  );
}
