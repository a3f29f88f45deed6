// The dialog in which a student makes their hand-in.

import { requestAtOnce } from "../../core/clerk.js";
import { catalogue } from "../../core/engine.js";
import { copyField } from "../clipboard.js";
import { makeDialog } from "../dialogs.js";
import { button, element, labelled, setText } from "../dom.js";
import { offerFile } from "../download.js";
import { iconButton } from "../icons.js";

/** @import { Lesson } from "../../core/protocol.js" */
/** @import { Workbook } from "../../saved/homework.js" */

/**
 * @param {HTMLElement} root
 * @param {Lesson} lesson
 * @param {Workbook} workbook
 * @param {() => void} onErased
 */
export function openHandIn(root, lesson, workbook, onErased) {
  const { solved, tasks } = workbook.standing;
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
    workbook.keep({ student: name.value.trim() });
    text.value = name.value.trim() && requestAtOnce({ hand_in: workbook.homework });
    copy.disabled = save.disabled = !text.value;
  }

  const standing =
    tasks > 0
      ? `You have solved ${solved} of ${tasks}.`
      : `That was ${lesson.title || "the lesson"}.`;
  const dialog = makeDialog(
    "Hand in",
    element(
      "p",
      {},
      `${standing} If this is for a class, send your teacher this text. It holds your name and your answers.`,
    ),
    labelled("Your name", name),
    labelled("Your hand-in", text),
    element("div", { className: "chips" }, copy, save),
    news,
    element("div", {}, erase),
  );
  name.value = workbook.homework.student;
  name.oninput = refresh;
  refresh();
  root.append(dialog);
  dialog.showModal();
  if (!name.value) name.focus();
}
