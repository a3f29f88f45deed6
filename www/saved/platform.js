// A course platform that has opened this page from a SCORM 1.2 package.

import { requestAtOnce } from "../core/lesson-requests.js";
import { browserLocker } from "./homework.js";

/** @import { LessonProgress, Lesson } from "../core/protocol.js" */
/** @import { Locker } from "./homework.js" */
/**
 * @typedef {object} Api
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 */

/** A commit may be a request that blocks the page, so strokes wait for a lull. */
const LULL_MS = 2000;
const READ_ONLY =
  "Your course has opened this lesson only for you to look at. What you do here is not saved or scored.";

/**
 * @param {Lesson} lesson
 * @returns {Locker | undefined}
 */
export function platformLocker(lesson) {
  const api = findApi(window) ?? findApi(window.top?.opener);
  return api && isTrue(api.LMSInitialize("")) ? new ScormStore(api, lesson) : undefined;
}

/** Sends a platform the reports that the engine works out. */
class ScormStore {
  warning = "";
  /** @type {number | undefined} */
  reportedPercent;
  #api;
  #lesson;
  #launch;
  #launchedAt = performance.now();
  #suspendData;
  /** The browser keeps the whole of the work too, as a platform has little room. */
  #browser;
  #lastBackup;
  /** @type {Map<string, string>} the latest value of each element that the platform has taken */
  #sent = new Map();
  /** @type {LessonProgress | undefined} */
  #homework;
  #hasUncommittedGrade = false;
  #commitTimer = 0;

  /**
   * @param {Api} api
   * @param {Lesson} lesson
   */
  constructor(api, lesson) {
    const get = (/** @type {string} */ name) => `${api.LMSGetValue(`cmi.${name}`) ?? ""}`;
    this.#api = api;
    this.#lesson = lesson;
    this.#launch = {
      mode: get("core.lesson_mode"),
      status: get("core.lesson_status"),
      score: get("core.score.raw"),
    };
    this.#suspendData = get("suspend_data");
    this.student = get("core.student_name");
    this.#browser = browserLocker({ id: `${lesson.id}:platform:${get("core.student_id")}` });
    this.backup = this.#lastBackup = this.#browser.read();
    addEventListener("pagehide", () => this.#finish(), { once: true });
  }

  read() {
    return this.#suspendData;
  }

  readOtherTab() {
    const latest = this.#browser.read();
    return latest === this.#lastBackup ? "" : latest;
  }

  /**
   * @param {string} text
   * @param {LessonProgress} homework
   */
  write(text, homework) {
    const report = this.#reportOn(homework);
    if (!report) {
      this.warning = READ_ONLY;
      return true;
    }
    this.#homework = homework;
    this.#browser.write(text, homework);
    this.#lastBackup = this.#browser.read();
    const { isSaved, isGraded } = this.#send(report);
    clearTimeout(this.#commitTimer);
    if (this.#hasUncommittedGrade) this.#commit();
    else this.#commitTimer = setTimeout(() => this.#commit(), LULL_MS);
    const isReported = isGraded && !this.#hasUncommittedGrade;
    this.reportedPercent = isReported ? report.percent : undefined;
    return isSaved && isReported;
  }

  /** @param {LessonProgress} homework */
  #reportOn(homework) {
    const seconds = Math.round((performance.now() - this.#launchedAt) / 1000);
    const session = { ...this.#launch, seconds };
    return requestAtOnce({ report: { lesson: this.#lesson, progress: homework, session } });
  }

  /** @param {import("../core/protocol.js").ScormReport} report */
  #send({ progress, details, grade }) {
    const isSaved = this.#setAll(progress);
    this.#setAll(details);
    // A platform that has refused a detail once would refuse it at every stroke.
    for (const [name, value] of details) this.#sent.set(name, value);
    this.#hasUncommittedGrade ||= this.#unsent(grade).length > 0;
    return { isSaved, isGraded: this.#setAll(grade) };
  }

  /** @param {[string, string][]} elements */
  #unsent(elements) {
    return elements.filter(([name, value]) => this.#sent.get(name) !== value);
  }

  /**
   * Says whether the platform has taken them all.
   * @param {[string, string][]} elements
   */
  #setAll(elements) {
    for (const [name, value] of this.#unsent(elements))
      if (isTrue(this.#api.LMSSetValue(name, value))) this.#sent.set(name, value);
    return this.#unsent(elements).length === 0;
  }

  #commit() {
    if (isTrue(this.#api.LMSCommit(""))) this.#hasUncommittedGrade = false;
  }

  #finish() {
    clearTimeout(this.#commitTimer);
    const report = this.#homework && this.#reportOn(this.#homework);
    if (report) {
      this.#send(report);
      this.#commit();
    }
    this.#api.LMSFinish("");
  }
}

/**
 * SCORM answers with the string "true", and some platforms with a boolean.
 * @param {unknown} answer
 */
function isTrue(answer) {
  return `${answer}` === "true";
}

/**
 * @param {(Window & { API?: Api }) | undefined} frame
 * @returns {Api | undefined}
 */
function findApi(frame) {
  if (!frame) return undefined;
  try {
    if (frame.API) return frame.API;
  } catch {
    // A frame of another site may still lie within the platform's.
  }
  return frame.parent === frame ? undefined : findApi(frame.parent);
}
