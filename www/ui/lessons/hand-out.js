// The ways in which a lesson goes out: a link, a file, one offline page, or a SCORM package.

import { strToU8, zipSync } from "fflate";
import { request } from "../../core/clerk.js";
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
import { SHELF, titleOf } from "./shelf.js";

/** @import { Lesson } from "../../core/protocol.js" */
/** @import { Player } from "../../core/player.js" */

/**
 * @param {Player} player
 * @param {Lesson} lesson
 */
export async function openHandOut(player, lesson) {
  if (lesson.pages.length === 0) throw new Error("This lesson has no pages yet.");
  const fragment = `lesson=${SHELF.has(lesson.id) ? lesson.id : await request({ link: lesson })}`;
  const [file, title] = [await request({ file: lesson }), titleOf(lesson)];
  const link = `${appAddress()}#${fragment}`;
  const field = element("input", {
    type: "text",
    readOnly: true,
    value: link.length <= LONGEST_ADDRESS ? link : "",
  });
  const copyLink = async () => player.emit("news", await copyField(field));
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
  const scormPackage = () =>
    zipSync({
      "imsmanifest.xml": strToU8(manifest(title)),
      "index.html": strToU8(page("&scorm=true")),
    });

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
      choice("SCORM", "For Moodle and other platforms. It reports the score.", "zip", scormPackage),
      choice("Lesson file", "Your own copy. It alone holds your solutions.", "lesson", () => file),
    ),
  ).showModal();
}

/** @param {string} title */
function manifest(title) {
  const text = new XMLSerializer().serializeToString(
    new Text(title.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ")),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="lifetank-lesson" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${text}</title>
      <item identifier="lesson" identifierref="page">
        <title>${text}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}
