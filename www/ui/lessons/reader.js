// A lesson as a student goes through it: a page's words, its board, and the way to the next.

import { Workbook } from "../../saved/homework.js";
import { button, element, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { openHandIn } from "./hand-in.js";
import { titleOf } from "./shelf.js";

/** @import { LessonProgress, Lesson } from "../../core/protocol.js" */
/** @import { Locker } from "../../saved/homework.js" */
/** @import { Stage } from "../../embed/stage.js" */
/**
 * @typedef {object} Visit
 * @property {Lesson} lesson
 * @property {Locker} locker
 * @property {LessonProgress} [answers] those of a student whose work is being looked at
 * @property {Map<number, string>} [remarks] on those, by page
 * @property {number} [page] the id of the one to begin with
 */

const MOVED_ON = "Only the first generation counts here. Press Reset to go back to it.";
const UNSAVED = "Your progress is not being saved here. Hand in before you close the page.";

/**
 * Returns a function that takes it away again.
 * @param {HTMLElement} root
 * @param {Visit} visit
 * @param {typeof Stage} BoardStage
 * @param {HTMLElement[]} buttons for the end of its top bar
 */
export function mountReader(
  root,
  { lesson, locker, answers, remarks, page },
  BoardStage,
  buttons = [],
) {
  const { pages } = lesson;
  const workbook = new Workbook(lesson, locker, answers);
  const heading = element("h2", { tabIndex: -1 });
  const text = element("div", { className: "course-text" });
  const words = element("details", { open: true }, element("summary", {}, heading), text);
  const remark = element("p", { className: "remark", role: "status" });
  const unsaved = element("p", { className: "caution", role: "status" });
  const host = element("div", { className: "course-board" });
  const toBoard = iconButton("down", "Go to the board", () => host.scrollIntoView(), "to-board");
  const contents = element("select", {
    ariaLabel: "Page",
    onchange: () => turnTo(contents.selectedIndex),
  });
  const tally = element("p", { className: "help" });
  const previous = iconButton("previous", "Previous page", () => turnBy(-1), "bare");
  const next = iconButton("next", "Next page", () => turnBy(1), "bare");
  const handIn = Object.assign(iconButton("hand-in", "Hand in", finish), {
    hidden: Boolean(answers),
  });
  const onward = button(
    "Next page",
    () => (present < pages.length - 1 ? turnBy(1) : finish()),
    "primary onward",
  );
  const title = answers ? `${answers.student}: ${titleOf(lesson)}` : titleOf(lesson);
  root.append(
    element(
      "header",
      {},
      element("div", { className: "course-title" }, element("h1", {}, title), tally),
      element("nav", { ariaLabel: "Pages" }, previous, contents, next),
      handIn,
      ...buttons,
    ),
    element(
      "section",
      { className: "course-words", ariaLabel: "This page" },
      remark,
      unsaved,
      words,
      toBoard,
      onward,
    ),
    host,
  );
  const stage = new BoardStage(host, "");
  const closing = new AbortController();
  let present = 0;

  function finish() {
    workbook.handIn();
    const refresh = openHandIn(root, lesson, workbook, () => turnTo(0));
    recheck().then(refresh);
  }

  async function recheck() {
    try {
      await workbook.recheck(closing.signal);
    } catch (error) {
      if (!closing.signal.aborted) throw error;
    }
    showStanding();
  }

  /** @param {number} step */
  function turnBy(step) {
    if (!pages[present + step]) return;
    turnTo(present + step);
    heading.focus();
  }

  /** @param {number} index */
  async function turnTo(index) {
    const { id, scene, ...written } = pages[index];
    present = index;
    setText(heading, written.heading || `Page ${index + 1}`);
    text.replaceChildren(...written.text.split("\n").map((line) => element("p", {}, line)));
    words.open = true;
    setText(remark, remarks?.get(id) ?? "");
    workbook.keep({ page: id });
    showStanding();
    const work = workbook.homework.work.find(({ page }) => page === id);
    const moves = work?.moves ?? { cells: [], zones: [], settings: [], guesses: [] };
    const isMarked = Boolean(work && (answers || work.is_solved) && !work.is_dropped);
    const options = new URLSearchParams({ draw: `${workbook.standing.pages[index] === null}` });
    const player = await stage.open(
      { lesson_page: { scene, moves, is_marked: isMarked } },
      options,
    );
    if (!player || answers) return;
    const isTask = workbook.standing.pages[index] !== null;
    let kept = JSON.stringify([player.view.moves, false]);
    player.on("progress", () => {
      const [moves, { is_solved }] = [player.view.moves, player.status];
      setText(remark, isTask && !moves ? MOVED_ON : "");
      if (!moves || kept === JSON.stringify([moves, is_solved])) return;
      kept = JSON.stringify([moves, is_solved]);
      workbook.keep({}, { page: id, moves, is_solved });
      showStanding();
    });
  }

  function showStanding() {
    const { solved, tasks, pages: ticks } = workbook.standing;
    const names = pages.map(
      ({ heading }, index) => `${index + 1}. ${heading}${ticks[index] ? " ✓" : ""}`,
    );
    if (names.some((name, index) => contents.options[index]?.text !== name))
      contents.replaceChildren(...names.map((name) => new Option(name)));
    contents.selectedIndex = present;
    const isLast = present === pages.length - 1;
    [previous.ariaDisabled, next.ariaDisabled] = [`${present === 0}`, `${isLast}`];
    next.classList.toggle("beckoning", !isLast && ticks[present] !== false);
    heading.classList.toggle("solved", Boolean(ticks[present]));
    setText(onward, isLast ? "Finish" : "Next page");
    onward.classList.toggle("finish", isLast);
    onward.hidden = ticks[present] === false || (isLast && handIn.hidden);
    setText(tally, tasks > 0 ? `${solved} of ${tasks} solved` : "");
    setText(unsaved, workbook.isSafe ? (locker.warning ?? "") : UNSAVED);
  }

  const first = pages.findIndex(({ id }) => id === (page ?? workbook.homework.page));
  turnTo(Math.max(0, first));
  if (!answers) recheck();
  return () => {
    closing.abort();
    stage.destroy();
  };
}
