// The dialog in which a teacher marks a class's hand-ins.

import { Clerk } from "../../core/engine.js";
import { noLocker } from "../../saved/homework.js";
import { makeDialog } from "../dialogs.js";
import { button, element, labelled, setText } from "../dom.js";
import { download } from "../download.js";
import { Errands } from "../errand.js";
import { bytesOf } from "../files.js";
import { iconButton } from "../icons.js";
import { titleOf } from "./shelf.js";

/** @import { Lesson, Markbook, Marks, Tick } from "../../core/protocol.js" */
/** @import { Player } from "../../core/player.js" */
/** @import { Theatre } from "./theatre.js" */

const HELP =
  "Each answer is run again here, and nothing leaves this page. That shows that the answers work, but not who found them.";

/** @type {Map<string, { text: string, files: File[] }>} by lesson, so that closing the dialog loses nothing */
const piles = new Map();

/**
 * @param {Player} player
 * @param {Lesson} lesson
 * @param {Theatre} theatre
 */
export function openMarking(player, lesson, theatre) {
  const pile = piles.get(lesson.id) ?? { text: "", files: [] };
  piles.set(lesson.id, pile);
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
      button("Mark", mark, "primary"),
      picker,
    ),
    element("p", { className: "help" }, HELP),
    summary,
    results,
  );
  const errands = new Errands(dialog);

  async function mark() {
    const files = [
      ...pile.files,
      ...(pile.text.trim() ? [new File([pile.text], "The pasted text")] : []),
    ];
    try {
      const book = await errands.run("Marking", async () => {
        const sheets = files.map(async (file) => ({ name: file.name, bytes: await bytesOf(file) }));
        return new Clerk({ mark: { lesson, sheets: await Promise.all(sheets) } });
      });
      if (book) show(book);
    } catch (error) {
      player.emit("problem", /** @type {Error} */ (error).message);
    }
  }

  function clear() {
    Object.assign(pile, { text: "", files: [] });
    pasted.value = "";
    mark();
  }

  /** @param {Markbook} book */
  function show({ tasks, rows, csv }) {
    const flagged = rows.filter(({ problem }) => problem).length;
    setText(
      summary,
      `Marked: ${rows.length - flagged}.${flagged ? ` Not marked: ${flagged}.` : ""}`,
    );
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
   * @param {Marks} marks
   * @param {Markbook["tasks"]} tasks
   */
  function row({ student, problem, ticks, solved, homework }, tasks) {
    const name = element("th", { scope: "row" }, student || "No name");
    if (!homework)
      return element(
        "tr",
        {},
        name,
        element("td", { colSpan: tasks.length + 1, className: "caution" }, problem ?? ""),
      );
    const remarks = new Map(ticks.map(({ remark }, index) => [tasks[index][0], remark]));
    /** @type {(tick: Tick, index: number) => HTMLElement} */
    const cell = ({ is_solved, remark }, index) => {
      if (is_solved === null) return element("td", { title: remark }, "–");
      const [page, task] = tasks[index];
      const look = () =>
        theatre.show({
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
      element("td", {}, `${solved} of ${tasks.length}`),
      ...ticks.map(cell),
    );
  }

  /** @param {FileList | null | undefined} files */
  function add(files) {
    pile.files.push(...(files ?? []));
    mark();
  }

  dialog.classList.add("wide");
  pasted.oninput = (event) => {
    pile.text = pasted.value;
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
    pile.text = pasted.value =
      `${pasted.value}\n${transfer?.files.length ? "" : transfer?.getData("text/plain")}`.trim();
    add(transfer?.files);
  };
  dialog.ondrop = (event) => take(event, event.dataTransfer);
  dialog.onpaste = (event) => take(event, event.clipboardData);
  dialog.addEventListener("close", () => errands.cancel());
  dialog.showModal();
  if (pile.text || pile.files.length > 0) mark();
}
