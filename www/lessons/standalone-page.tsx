// The whole page as a lesson, for a link that says `embed=true`, a handed-out page or a SCORM package.

import { createRef, type VNode } from "preact";
import { browserStore } from "../saved/progress-store.js";
import { connectToPlatform } from "../saved/scorm-store.js";
import { isForPlatform } from "../ui/address.js";
import { applyPageTheme } from "../ui/app/page-theme.js";
import { asSentence, render } from "../ui/common/index.js";
import { lessonNamed } from "./built-in.js";
import { Reader } from "./reader/reader.js";
import { Reading } from "./reader/reading.js";
import { shownTitle } from "./wording.js";

/** `name` is what follows `lesson=` in the link. */
export async function showLessonAsPage(name: string): Promise<void> {
  applyPageTheme();
  document.body.replaceChildren();
  const contents = await openReader(name).catch(({ message }: Error) => (
    <p class="startup" role="alert">
      {asSentence(message)}
    </p>
  ));
  render(<main class="lesson-reader">{contents}</main>, document.body);
}

async function openReader(name: string): Promise<VNode> {
  const lesson = await lessonNamed(name);
  const store = isForPlatform() ? connectToPlatform(lesson) : browserStore(lesson.id);
  document.title = shownTitle(lesson.title);
  return <Reader reading={new Reading(lesson, store)} headingRef={createRef()} />;
}
