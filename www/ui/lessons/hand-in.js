// The dialog in which a student makes their hand-in.

import { catalogue } from "../../core/engine.js";
import { requestAtOnce } from "../../core/lesson-requests.js";
import { copyField } from "../clipboard.js";
import { makeDialog } from "../dialogs.js";
import { button, element, labelled, setText } from "../dom.js";
import { offerFile } from "../download.js";
import { iconButton } from "../icons.js";

/** @import { Lesson } from "../../core/protocol.js" */
/** @import { Workbook } from "../../saved/homework.js" */

const SEND_TEXT = "send your teacher this text. It holds your name and your answers.";

/**
 * Returns a function that brings the dialog up to date with the workbook.
 * @param {HTMLElement} root
 * @param {Lesson} lesson
 * @param {Workbook} workbook
 * @param {() => void} onErased
 */
export function openHandIn(root, lesson, workbook, onErased) {
  const summary = element("p", { role: "status" });
  const dropped = element("p", { className: "caution" });
  const name = element("input", {
    type: "text",
    autocomplete: "name",
    maxLength: catalogue.longest_title,
  });
  const text = element("textarea", {
    rows: 4,
    readOnly: true,
    placeholder: "Type your name first.",
  });
  const news = element("p", { className: "help", role: "status" });
  const copy = iconButton("copy", "Copy", async () => setText(news, await copyField(text)));
  const save = iconButton("save", "Save as a file", () =>
    offerFile(new Blob([`${text.value}\n`]), `hand-in ${name.value.trim()}.txt`),
  );
  const erase = button(
    "Erase my work",
    () => {
      erase.replaceWith(question);
      keep.focus();
    },
    "quiet",
  );
  const keep = button("Keep it", () => {
    question.replaceWith(erase);
    erase.focus();
  });
  const eraseForGood = button("Erase it for good", () => {
    workbook.keep({ student: "", work: [] });
    dialog.close();
    onErased();
  });
  const question = element("div", { className: "chips" }, keep, eraseForGood);

  function refresh() {
    setText(summary, summaryOf(lesson, workbook));
    setText(dropped, droppedAnswersOf(workbook));
    text.value = name.value.trim() && requestAtOnce({ hand_in: workbook.homework });
    copy.disabled = save.disabled = !text.value;
  }

  const fields = [
    dropped,
    labelled("Your name", name),
    labelled("Your hand-in", text),
    element("div", { className: "chips" }, copy, save),
    news,
  ];
  const isReported = workbook.reportedPercent !== undefined;
  const folded = () =>
    element(
      "details",
      { className: "group" },
      element("summary", {}, "If your teacher asks for your answers"),
      element("div", { className: "hand-in-fields" }, ...fields),
    );
  const dialog = makeDialog(
    "Hand in",
    summary,
    ...(isReported ? [folded()] : fields),
    element("div", {}, erase),
  );
  name.value = workbook.homework.student;
  name.oninput = () => {
    workbook.keep({ student: name.value.trim() });
    refresh();
  };
  refresh();
  root.append(dialog);
  dialog.showModal();
  if (!name.value && !isReported) name.focus();
  return () => dialog.open && refresh();
}

/**
 * @param {Lesson} lesson
 * @param {Workbook} workbook
 */
function summaryOf(lesson, { standing: { solved, tasks, percent }, reportedPercent }) {
  const progress =
    tasks > 0
      ? `You have solved ${solved} of ${tasks}.`
      : `That was ${lesson.title || "the lesson"}.`;
  if (reportedPercent === undefined) return `${progress} If this is for a class, ${SEND_TEXT}`;
  const score = reportedPercent > percent ? "best score" : "score";
  return `${progress} Your ${score}, ${reportedPercent}%, has been reported to your course. There is nothing to send.`;
}

/** @param {Workbook} workbook */
function droppedAnswersOf({ standing: { dropped } }) {
  if (dropped.length === 0) return "";
  const pages = `${dropped.length > 1 ? "pages" : "page"} ${dropped.join(", ")}`;
  return `This text lacks what you did on ${pages}, which was too long to keep. Hand in from the browser in which you did it, or solve that again.`;
}
