// The list in which a lesson's pages are written, put in order and previewed.

import { catalogue } from "../../core/engine.js";
import { keyName } from "../../core/keyboard.js";
import { lessonKeeper } from "../../saved/lessons.js";
import { asSentence } from "../common/text.js";
import { makeDialog, openDialog } from "../dialogs.js";
import { element, labelled, setText, takesText } from "../dom.js";
import { iconButton } from "../icons.js";
import { deletedPages } from "./deleted-pages.js";
import { pageCard } from "./page-card.js";

/** @import { Lesson, Page } from "../../core/protocol.js" */
/** @import { Draft } from "../../saved/lessons.js" */
/**
 * What the editor leaves to the app. Each reports its own failure.
 * @typedef {object} Studio
 * @property {() => Promise<Page | undefined>} presentPage
 * @property {(lesson: Lesson, page: Page) => void} editBoard
 * @property {(lesson: Lesson, page?: Page) => void} preview
 * @property {(lesson: Lesson) => void} handOut
 * @property {(lesson: Lesson) => void} mark
 */

const FORKED = "This lesson was changed in another tab, so your changes are kept as a copy.";

/**
 * @param {Draft} draft
 * @param {Studio} studio
 * @param {Page} [newest] one that is to be added, or to take the place of its namesake
 */
export function openEditor(draft, studio, newest) {
  const { lesson } = draft;
  /** @type {[Page, string][][]} the pages and their scenes before each move, deletion and change of board */
  const past = [];
  /** @type {Map<number, ReturnType<typeof pageCard>>} */
  const cards = new Map();
  const trouble = element("p", { className: "caution", role: "status" });
  const spoken = element("p", { className: "visually-hidden", ariaLive: "polite" });
  const save = lessonKeeper(draft, (error, isCopy) =>
    setText(trouble, error ? troubleWith(error) : isCopy ? FORKED : ""),
  );
  const title = element("input", {
    type: "text",
    value: lesson.title,
    maxLength: catalogue.longest_title,
    placeholder: "Untitled lesson",
  });
  const list = element("ol", { className: "pages", ariaLabel: "Pages" });
  const undo = iconButton("undo", "Undo", undoLast);
  const adder = iconButton("add", "Add the present board", async () =>
    put(await studio.presentPage()),
  );
  const footer = element(
    "div",
    { className: "chips footer" },
    adder,
    undo,
    iconButton("play", "Preview all", () => studio.preview(lesson)),
    iconButton("share", "Hand out", () => studio.handOut(lesson)),
    iconButton("hand-in", "Mark hand-ins", () => studio.mark(lesson)),
  );
  const deleted = deletedPages(lesson, (page, index) => {
    cards.delete(page.id);
    change(lesson.pages.toSpliced(index, 0, page), "The page is back.");
    cards.get(page.id)?.focus();
  });
  const dialog = makeDialog(
    "Your lesson",
    labelled("Title", title),
    trouble,
    list,
    deleted.root,
    footer,
    spoken,
  );

  /**
   * @param {Page[]} pages
   * @param {string} news
   */
  function arrange(pages, news) {
    const focused = document.activeElement;
    deleted.update(lesson.pages);
    lesson.pages = pages;
    for (const page of pages) {
      if (cards.get(page.id)?.scene !== page.scene)
        cards.set(page.id, pageCard(page, actionsOn(page), save));
    }
    list.replaceChildren(
      ...pages.flatMap(({ id }, index) => cards.get(id)?.numbered(index, pages.length) ?? []),
    );
    undo.ariaDisabled = `${past.length === 0}`;
    if (focused instanceof HTMLElement) (focused.isConnected ? focused : undo).focus();
    setText(spoken, news);
    if (news) save();
  }

  /** @type {typeof arrange} */
  function change(pages, news) {
    remember();
    arrange(pages, news);
  }

  function remember() {
    past.push(lesson.pages.map((page) => [page, page.scene]));
  }

  /** What has been typed since stays. */
  function undoLast() {
    const earlier = past.pop();
    if (earlier)
      arrange(
        earlier.map(([page, scene]) => Object.assign(page, { scene })),
        "Undone.",
      );
  }

  /** @param {Page | undefined} page */
  function put(page) {
    if (!page) return;
    const old = lesson.pages.find(({ id }) => id === page.id);
    remember();
    if (old) old.scene = page.scene;
    if (old) arrange(lesson.pages, "The page has its new board.");
    else arrange([...lesson.pages, page], "The page was added.");
    cards.get(page.id)?.focus();
  }

  /** @param {Page} page */
  function actionsOn(page) {
    const others = () => lesson.pages.filter((other) => other !== page);
    return {
      /** @param {number} step */
      move(step) {
        const to = lesson.pages.indexOf(page) + step;
        if (lesson.pages[to]) change(others().toSpliced(to, 0, page), `It is now page ${to + 1}.`);
      },
      remove: () => change(others(), "The page was deleted. Undo brings it back."),
      preview: () => studio.preview(lesson, page),
      editBoard: () => studio.editBoard(lesson, page),
    };
  }

  dialog.classList.add("wide", "tall");
  dialog.onkeydown = (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && keyName(event) === "Z";
    if (!isUndo || takesText(event.target)) return;
    event.preventDefault();
    undoLast();
  };
  title.oninput = () => {
    lesson.title = title.value;
    save();
  };
  openDialog(dialog.id);
  arrange(lesson.pages, "");
  put(newest);
  if (!draft.state) save();
}

/** @param {Error} error */
function troubleWith(error) {
  const isStorage = error instanceof DOMException;
  const cause = isStorage
    ? "the browser’s storage is blocked or full, so use Hand out"
    : error.message;
  return `This lesson is not being saved. ${asSentence(cause)}.`;
}
