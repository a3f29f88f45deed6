// The app's ways into lessons: the Lessons dialog, "Add this board to a lesson", and files.

import { Universe, Writing } from "../../core/engine.js";
import { request } from "../../core/lesson-requests.js";
import { newKey } from "../../saved/database.js";
import { noLocker } from "../../saved/homework.js";
import { allLessons, loadLesson, takeInStrayLessons } from "../../saved/lessons.js";
import { readStored, writeStored } from "../../saved/storage.js";
import { authorOrigin } from "../../saved/thumbnails.js";
import { closeDialogs, makeDialog, openDialog } from "../dialogs.js";
import { element } from "../dom.js";
import { iconButton } from "../icons.js";
import { openEditor } from "./editor.js";
import { openHandOut } from "./hand-out.js";
import { openLessonList } from "./list.js";
import { openMarking } from "./marking.js";
import { SHELF, titleOf } from "./shelf.js";
import { rememberSolutions, withSolutions } from "./solutions.js";
import { Theatre } from "./theatre.js";

/** @import { Lesson, Page } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */
/** @import { Stage } from "../../embed/stage.js" */
/** @import { BoardRecord } from "../../saved/database.js" */
/** @import { JobRunner } from "../../core/job-runner.js" */
/** @import { OpenBoards } from "../worlds.js" */
/** @typedef {{ lesson: string, page: number, heading: string }} Loan a page whose board is out to be edited */

const LOAN = "lent-page";

export class Lessons {
  #player;
  #boards;
  #errands;
  #theatre;
  #isAdding = false;
  /** @type {Lesson | undefined} the latest that was edited, which may be all there is where storage is blocked */
  #latest;

  /**
   * @param {Player} player
   * @param {OpenBoards} boards
   * @param {JobRunner} errands
   * @param {typeof Stage} BoardStage
   */
  constructor(player, boards, errands, BoardStage) {
    this.#player = player;
    this.#boards = boards;
    this.#errands = errands;
    takeInStrayLessons();
    this.#theatre = new Theatre(player, BoardStage, (lesson) => this.#offerToTeacher(lesson));
  }

  browse() {
    this.#player.setPlaying(false);
    openLessonList({
      play: (name) => this.#theatre.playNamed(name),
      teach: (lesson) => this.#offerToTeacher(lesson),
      edit: (board) => this.edit(board),
      add: () => this.addBoard(),
    });
  }

  /**
   * @param {BoardRecord} board
   * @param {Page} [newest]
   */
  edit(board, newest) {
    return this.#reporting(async () => this.#openEditor(await loadLesson(board), newest));
  }

  /**
   * Says whether the file was meant as a lesson.
   * @param {Uint8Array} bytes
   */
  async openFile(bytes) {
    const lesson = await request({ read: bytes });
    if (!lesson) return false;
    await rememberSolutions(lesson);
    await this.#theatre.play(lesson);
    return true;
  }

  async addBoard() {
    if (this.#isAdding) return;
    this.#isAdding = true;
    await this.#chooseLesson().finally(() => {
      this.#isAdding = false;
    });
  }

  async #chooseLesson() {
    const page = await this.#presentPage();
    if (!page) return;
    const stored = await allLessons().catch(() => undefined);
    /** @type {Loan | null} */
    const lent = JSON.parse(readStored(LOAN, "sessionStorage") || "null");
    const latest = this.#latest;
    const begin = () => this.#openEditor({ lesson: { id: newKey(), title: "", pages: [] } }, page);
    if (!stored && latest) return this.#openEditor({ lesson: latest }, page);
    if (!stored?.length) return begin();
    const choices = stored.map((board) =>
      iconButton("lessons", titleOf({ title: board.name }), () => this.edit(board, page)),
    );
    const home = stored.find(({ id }) => id === lent?.lesson);
    if (home && lent) {
      const label = `Put it back as “${lent.heading || "its page"}” in ${titleOf({ title: home.name })}`;
      choices.unshift(
        iconButton("restore", label, () => this.edit(home, { ...page, id: lent.page })),
      );
    }
    const list = element(
      "div",
      { className: "choices" },
      ...choices,
      iconButton("add", "A new lesson", begin),
    );
    openDialog(makeDialog("Add this board to", list).id);
  }

  /**
   * @param {Parameters<typeof openEditor>[0]} draft
   * @param {Page} [newest]
   */
  #openEditor(draft, newest) {
    this.#latest = draft.lesson;
    if (newest) writeStored(LOAN, "", "sessionStorage");
    const studio = {
      presentPage: () => this.#presentPage(),
      editBoard: (/** @type {Lesson} */ lesson, /** @type {Page} */ page) =>
        this.#editBoard(lesson, page),
      preview: (/** @type {Lesson} */ lesson, /** @type {Page | undefined} */ page = undefined) =>
        this.#reporting(() =>
          this.#theatre.preview({ lesson, locker: noLocker(), page: page?.id }),
        ),
      handOut: (/** @type {Lesson} */ lesson) =>
        this.#reporting(() => openHandOut(this.#player, lesson)),
      mark: (/** @type {Lesson} */ lesson) => openMarking(this.#player, lesson, this.#theatre),
    };
    openEditor(draft, studio, newest);
  }

  /** @returns {Promise<Page | undefined>} */
  #presentPage() {
    const player = this.#player;
    player.setPlaying(false);
    return this.#reporting(async () => {
      const bytes = await this.#errands.run(
        "Saving the board",
        () => new Writing(player.universe, "lesson_page"),
      );
      const scene = bytes && new TextDecoder().decode(bytes);
      return scene ? { id: Universe.fresh_seed(), heading: "", text: "", scene } : undefined;
    });
  }

  /**
   * @param {Lesson} lesson
   * @param {Page} page
   */
  async #editBoard(lesson, page) {
    const universe = await this.#boards.load("that page", () => authorOrigin(page));
    if (!universe) return;
    closeDialogs();
    if (!(await this.#boards.open(universe))) return;
    /** @type {Loan} */
    const loan = { lesson: lesson.id, page: page.id, heading: page.heading };
    writeStored(LOAN, JSON.stringify(loan), "sessionStorage");
    this.#player.notices.showNews(
      "When it is ready, “Add this board to a lesson” under Teach puts it back.",
    );
  }

  /** @param {Lesson} shown one that came as a link or a file, or with Lifetank */
  async #offerToTeacher(shown) {
    const own = (await allLessons().catch(() => [])).find(({ id }) => id === shown.id);
    const lesson = (await this.#reporting(() => withSolutions(shown, own))) ?? shown;
    const isBuiltIn = SHELF.has(lesson.id);
    const copy = { ...structuredClone(lesson), id: isBuiltIn ? newKey() : lesson.id };
    const choices = element(
      "div",
      { className: "choices" },
      iconButton("share", "Hand out", () =>
        this.#reporting(() => openHandOut(this.#player, lesson)),
      ),
      iconButton("hand-in", "Mark hand-ins", () =>
        openMarking(this.#player, lesson, this.#theatre),
      ),
      own ? iconButton("lessons", "Edit the one in My boards", () => this.edit(own)) : "",
      iconButton("draw", "Keep a copy to edit", () => this.#openEditor({ lesson: copy })),
    );
    makeDialog(`For teachers: ${titleOf(lesson)}`, choices).showModal();
  }

  /**
   * @template Result
   * @param {() => Promise<Result> | Result} action
   */
  async #reporting(action) {
    try {
      return await action();
    } catch (error) {
      return void this.#player.notices.showError(/** @type {Error} */ (error).message);
    }
  }
}
