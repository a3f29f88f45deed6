// The whole page as a compact player or as a lesson, for links that say `embed=true`.

import { browserLocker } from "../saved/homework.js";
import { platformLocker } from "../saved/platform.js";
import { appAddress, currentLink, isForPlatform, linkedLesson } from "../ui/address.js";
import { applyPageTheme } from "../ui/app/page-theme.js";
import { asSentence } from "../ui/common/text.js";
import { element } from "../ui/dom.js";
import { mountReader } from "../ui/lessons/reader.js";
import { lessonNamed, titleOf } from "../ui/lessons/shelf.js";
import { Stage } from "./stage.js";

const NO_PLATFORM =
  "Your course platform does not answer, so it will not get your score. Open the lesson from your course again.";

export function mountEmbeddedPage() {
  const name = linkedLesson();
  addEventListener("hashchange", () => linkedLesson() !== name && location.reload());
  if (name) mountLesson(name);
  else mountBoard();
}

function mountBoard() {
  const host = element("div", { className: "embedded" });
  const heading = element("h1", { className: "visually-hidden" }, "Lifetank");
  document.body.replaceChildren(element("main", {}, heading, host));
  const stage = new Stage(host, appAddress());
  const load = () => stage.open({ link: currentLink() }, new URLSearchParams(currentLink()));
  addEventListener("hashchange", load);
  load();
}

/** @param {string} name */
async function mountLesson(name) {
  const root = element("main", { className: "course alone" });
  applyPageTheme();
  document.body.replaceChildren(root);
  try {
    const lesson = await lessonNamed(name);
    const locker = (isForPlatform() && platformLocker(lesson)) || {
      ...browserLocker(lesson),
      warning: isForPlatform() ? NO_PLATFORM : "",
    };
    document.title = titleOf(lesson);
    mountReader(root, { lesson, locker }, Stage);
  } catch (error) {
    const message = asSentence(/** @type {Error} */ (error).message);
    root.replaceChildren(element("p", { className: "startup", role: "alert" }, message));
  }
}
