// The dialog in which a teacher marks a class's hand-ins.

import { LessonJob } from "../../core/engine.js";
import { JobRunner } from "../../core/job-runner.js";
import { noLocker } from "../../saved/homework.js";
import { loadForLesson, saveForLesson } from "../../saved/teaching.js";
import { makeDialog } from "../dialogs.js";
import { button, element, labelled, setText } from "../dom.js";
import { download } from "../download.js";
import { bytesOf } from "../files.js";
import { iconButton } from "../icons.js";
import { titleOf } from "./shelf.js";

/** @import { Lesson, Gradebook, GradebookRow, TaskResult } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */
/** @import { Theatre } from "./theatre.js" */

const HELP =
  "Each answer is run again here, and nothing leaves this browser. That shows that the answers work, but not who found them.";
const UNSAVED = "The browser’s storage is blocked or full, so a reload would lose these hand-ins.";

/**
 * @param {Player} player
 * @param {Lesson} lesson
 * @param {Theatre} theatre
 */
export async function openMarking(player, lesson, theatre) {
  let pile = (await loadForLesson("handIns", lesson.id)) ?? { text: "", files: [] };
  /** What Start again took away. */
  let cleared = pile;
  const undo = Object.assign(iconButton("undo", "Undo", undoClearing), { hidden: true });
  const trouble = element("p", { className: "caution", role: "status" });
  const pasted = element("textarea", { rows: 4, spellcheck: false, value: pile.text });
  const picker = element("input", { type: "file", multiple: true, hidden: true });
  const summary = element("p", { role: "status" });
  const results = element("div", { className: "markbook" });
  const dialog = makeDialog(
    `Mark hand-ins: ${titleOf(lesson)}`,
    labelled("Paste the class’s hand-ins, or drop their files here", pasted),
    element(
      "div",
      { className: "chips" },
      iconButton("open", "Add files", () => picker.click()),
      button("Start again", clear),
      undo,
      button("Mark", mark, "primary"),
      picker,
    ),
    element("p", { className: "help" }, HELP),
    trouble,
    summary,
    results,
  );
  const errands = new JobRunner(player.notices);

  /** @param {Partial<typeof pile>} changes */
  async function change(changes) {
    pile = { ...pile, ...changes };
    if (pasted.value !== pile.text) pasted.value = pile.text;
    setText(trouble, (await saveForLesson("handIns", lesson.id, pile)) ? "" : UNSAVED);
  }

  async function mark() {
    const typed = { name: "The pasted text", bytes: new TextEncoder().encode(pile.text) };
    const sheets = pile.text.trim() ? [...pile.files, typed] : pile.files;
    try {
      const book = await errands.run(
        "Marking",
        () => new LessonJob({ mark: { lesson, files: sheets } }),
      );
      if (book) show(book);
    } catch (error) {
      player.notices.showError(/** @type {Error} */ (error).message);
    }
  }

  function clear() {
    if (!pile.text && pile.files.length === 0) return;
    [cleared, undo.hidden] = [pile, false];
    change({ text: "", files: [] });
    mark();
  }

  function undoClearing() {
    const text = `${cleared.text}\n${pile.text}`.trim();
    change({ text, files: [...cleared.files, ...pile.files] });
    undo.hidden = true;
    pasted.focus();
    mark();
  }

  /** @param {Gradebook} book */
  function show({ tasks, rows, csv }) {
    const unmarked = rows.filter(({ problem }) => problem).length;
    const doubtful = rows.filter(({ warnings }) => warnings.length > 0).length;
    const counts = [
      `Marked: ${rows.length - unmarked}.`,
      unmarked > 0 ? ` Not marked: ${unmarked}.` : "",
      doubtful > 0 ? ` To look into: ${doubtful}.` : "",
    ];
    setText(summary, counts.join(""));
    if (rows.length === 0) return results.replaceChildren();
    const column = (/** @type {string} */ name) =>
      element("th", { scope: "col", title: name }, name);
    const head = element(
      "tr",
      {},
      ...["Student", "Solved", ...tasks.map(([, name]) => name)].map(column),
    );
    const table = element(
      "table",
      {},
      element("thead", {}, head),
      element("tbody", {}, ...rows.map((marks) => row(marks, tasks))),
    );
    const save = iconButton("save", "Download CSV", () =>
      // The mark tells a spreadsheet that names are in UTF-8.
      download(player, new Blob(["\uFEFF", csv]), `${titleOf(lesson)} marks.csv`),
    );
    results.replaceChildren(
      element("div", { tabIndex: 0, role: "group", ariaLabel: "Marks" }, table),
      save,
    );
  }

  /**
   * @param {GradebookRow} marks
   * @param {Gradebook["tasks"]} tasks
   */
  function row(
    { student, problem, warnings, results: ticks, solved, unknown, progress: homework },
    tasks,
  ) {
    const name = element("th", { scope: "row" }, student || "No name");
    name.append(...warnings.map((warning) => element("p", { className: "help caution" }, warning)));
    if (!homework)
      return element(
        "tr",
        {},
        name,
        element("td", { colSpan: tasks.length + 1, className: "caution" }, problem ?? ""),
      );
    const remarks = new Map(ticks.map(({ remark }, index) => [tasks[index][0], remark]));
    /** @type {(tick: TaskResult, index: number) => HTMLElement} */
    const cell = ({ is_solved, remark }, index) => {
      if (is_solved === null) return element("td", { title: remark }, "–");
      const [page, task] = tasks[index];
      const look = () =>
        theatre.preview({
          lesson,
          locker: noLocker(),
          answers: structuredClone(homework),
          remarks,
          page,
        });
      const opener = button(is_solved ? "✓" : "✗", look, is_solved ? "right" : "wrong");
      return element(
        "td",
        {},
        Object.assign(opener, { title: remark, ariaLabel: `${student}, ${task}: ${remark}` }),
      );
    };
    return element(
      "tr",
      {},
      name,
      element("td", {}, `${unknown > 0 ? "At least " : ""}${solved} of ${tasks.length}`),
      ...ticks.map(cell),
    );
  }

  /** @param {FileList | null | undefined} files */
  async function add(files) {
    const read = async (/** @type {File} */ file) => ({
      name: file.name,
      bytes: await bytesOf(file),
    });
    try {
      const sheets = await Promise.all([...(files ?? [])].map(read));
      change({ files: [...pile.files, ...sheets] });
      mark();
    } catch (error) {
      player.notices.showError(/** @type {Error} */ (error).message);
    }
  }

  dialog.classList.add("wide");
  pasted.oninput = (event) => {
    change({ text: pasted.value });
    if (/** @type {InputEvent} */ (event).inputType?.startsWith("insertFrom")) mark();
  };
  picker.onchange = () => {
    add(picker.files);
    picker.value = "";
  };
  /** @type {(event: Event, transfer: DataTransfer | null) => void} */
  const take = (event, transfer) => {
    event.stopPropagation();
    if (event.target === pasted && !transfer?.files.length) return;
    event.preventDefault();
    const text = transfer?.files.length ? "" : transfer?.getData("text/plain");
    change({ text: `${pile.text}\n${text}`.trim() });
    add(transfer?.files);
  };
  dialog.ondrop = (event) => take(event, event.dataTransfer);
  dialog.onpaste = (event) => take(event, event.clipboardData);
  dialog.addEventListener("close", () => errands.cancel());
  dialog.showModal();
  if (pile.text || pile.files.length > 0) mark();
}
