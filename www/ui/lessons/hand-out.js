// The ways in which a lesson goes out: a link, a file, one offline page, or a SCORM package.

import { request } from "../../core/lesson-requests.js";
import {
  appAddress,
  isLocalAddress,
  LONGEST_ADDRESS,
  LONGEST_SAFE_LINK,
  standalonePage,
} from "../address.js";
import { copyField } from "../clipboard.js";
import { makeDialog } from "../dialogs.js";
import { choiceButton, element, labelled } from "../dom.js";
import { download } from "../download.js";
import { iconButton } from "../icons.js";
import { linkNameOf, titleOf } from "./shelf.js";

/** @import { Lesson } from "../../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../../core/legacy-player.js" */

/**
 * @param {Player} player
 * @param {Lesson} lesson
 */
export async function openHandOut(player, lesson) {
  if (lesson.pages.length === 0) throw new Error("This lesson has no pages yet.");
  const fragment = `lesson=${await linkNameOf(lesson)}`;
  const [file, title] = [await request({ file: lesson }), titleOf(lesson)];
  const hasSolutions = (await request({ solutions: lesson })).length > 0;
  const fileUse = hasSolutions ? "It alone holds your solutions." : "It has no solutions.";
  // Its zip library builds tables as it loads, which the first board should not wait for.
  const { scormPackage } = await import("./scorm.js");
  const link = `${appAddress()}#${fragment}`;
  const field = element("input", {
    type: "text",
    readOnly: true,
    value: link.length <= LONGEST_ADDRESS ? link : "",
  });
  const copyLink = async () => player.notices.showNews(await copyField(field));
  const copy = iconButton("copy", "Copy link", copyLink, "primary");
  copy.disabled = !field.value;
  const caution = (/** @type {boolean} */ applies, /** @type {string} */ text) =>
    element("p", { className: "caution", hidden: !applies }, text);

  /** @type {(label: string, use: string, extension: string, contents: () => BlobPart) => HTMLElement} */
  const choice = (label, use, extension, contents) => {
    const onclick = () => download(player, new Blob([contents()]), `${title}.${extension}`);
    return choiceButton(label, element("small", {}, use), onclick);
  };
  const page = (more = "") => standalonePage(`${fragment}&embed=true${more}`);
  const zip = () => scormPackage(title, page("&scorm=true"));

  makeDialog(
    "Hand out",
    element("div", { className: "pair bottom" }, labelled("Link", field), copy),
    caution(
      link.length > LONGEST_SAFE_LINK,
      `This link has ${link.length.toLocaleString("en")} characters, and some programs cut links longer than ${LONGEST_SAFE_LINK.toLocaleString("en")}. A file is safer.`,
    ),
    caution(
      isLocalAddress(),
      "This address only works on your computer. For others, host Lifetank or send the web page.",
    ),
    element(
      "div",
      { className: "choices" },
      choice("Web page", "One file that works offline.", "html", page),
      choice("SCORM", "For Moodle and other platforms. It reports the score.", "zip", zip),
      choice("Lesson file", `Your own copy. ${fileUse}`, "lesson", () => file),
    ),
  ).showModal();
}
