// The Lessons dialog: those that come with Lifetank, and the user's own.

import { allLessons } from "../../saved/lessons.js";
import { paintPage } from "../../saved/thumbnails.js";
import { makeDialog, openDialog } from "../dialogs.js";
import { element } from "../dom.js";
import { iconButton } from "../icons.js";
import { isPageDark } from "../page-theme.js";
import { lessonNamed, SHELF, titleOf } from "./shelf.js";

/** @import { Lesson } from "../../core/protocol.js" */
/** @import { BoardRecord } from "../../saved/database.js" */

const HELP =
  "A lesson is a list of boards with a few sentences each. Under Teach, in the settings, a board gets notes and a goal.";

/** @param {{ play: (name: string) => void, teach: (lesson: Lesson) => void, edit: (board: BoardRecord) => void, add: () => void }} actions */
export async function openLessonList({ play, teach, edit, add }) {
  const cards = [...SHELF].map(async ([name, { blurb, cover }]) => {
    const lesson = await lessonNamed(name);
    const canvas = element("canvas", { width: 1, height: 1 });
    paintPage(canvas, lesson.pages[cover], isPageDark());
    const words = element("span", {}, element("b", {}, lesson.title), element("small", {}, blurb));
    const onTeach = () => teach(lesson);
    const forTeachers = iconButton("learn", `For teachers: ${lesson.title}`, onTeach, "bare");
    return element(
      "li",
      {},
      element("button", { type: "button", onclick: () => play(name) }, canvas, words),
      forTeachers,
    );
  });
  const own = element(
    "div",
    { className: "choices" },
    iconButton("add", "Add this board to a lesson", add),
  );
  const dialog = makeDialog(
    "Lessons",
    element("ul", { className: "shelf" }, ...(await Promise.all(cards))),
    element("h3", {}, "Your own"),
    element("p", { className: "help" }, HELP),
    own,
  );
  openDialog(dialog.id);
  const stored = await allLessons().catch(() => []);
  own.prepend(
    ...stored.map((board) => iconButton("draw", titleOf({ title: board.name }), () => edit(board))),
  );
}
