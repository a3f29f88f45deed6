// The forms in which a lesson goes out: a link, a file, one offline page, or a SCORM package.

import { request } from "../../core/lesson-requests.js";
import type { Lesson } from "../../shim/protocol.js";
import { appAddress, standalonePage } from "../../ui/address.js";
import { linkNameOf } from "../built-in.js";
import { NO_PAGES, shownTitle } from "../wording.js";

export interface HandOut {
  title: string;
  link: string;
  lessonFile: string;
  hasSolutions: boolean;
  webPage(): BlobPart;
  scormZip(): BlobPart;
}

export async function prepareHandOut(lesson: Lesson): Promise<HandOut> {
  if (lesson.pages.length === 0) throw new Error(NO_PAGES);
  const [title, fragment] = [shownTitle(lesson.title), `lesson=${await linkNameOf(lesson)}`];
  // The zip library builds tables as it loads, which the first board should not wait for.
  const { scormPackage } = await import("./scorm-package.js");
  return {
    title,
    link: `${appAddress()}#${fragment}`,
    lessonFile: await request({ file: lesson }),
    hasSolutions: (await request({ solutions: lesson })).length > 0,
    webPage: () => standalonePage(`${fragment}&embed=true`),
    scormZip: () => scormPackage(title, standalonePage(`${fragment}&embed=true&scorm=true`)),
  };
}
