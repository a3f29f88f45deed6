// Keeps a student's progress on the course platform that has opened this page from a SCORM 1.2 package.

import { requestAtOnce } from "../core/lesson-requests.js";
import type { Lesson, LessonProgress, ScormReport, ScormSession } from "../shim/protocol.js";
import { browserStore, type ProgressStore } from "./progress-store.js";

interface ScormApi {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

type ScormValues = [name: string, value: string][];

/** A commit may be a request that blocks the page, so it waits for a pause in the drawing. */
const COMMIT_DELAY_MS = 2000;
const READ_ONLY =
  "Your course has opened this lesson only for you to look at. What you do here is not saved or scored.";
const NO_PLATFORM =
  "Your course platform does not answer, so it will not get your score. Open the lesson from your course again.";

/** The platform's store or, if it does not answer, the browser's with a warning. */
export function connectToPlatform(lesson: Lesson): ProgressStore {
  const api = findApi(window) ?? findApi(window.top?.opener);
  if (api && isTrue(api.LMSInitialize(""))) return new ScormStore(api, lesson);
  return { ...browserStore(lesson.id), warning: NO_PLATFORM };
}

/** Rust works out every value that the platform should hold. This sends those that have changed. */
class ScormStore implements ProgressStore {
  readonly student: string;
  readonly backup: string;
  warning = "";
  reportedPercent: number | undefined;
  #api: ScormApi;
  #lesson: Lesson;
  #launch: Omit<ScormSession, "seconds">;
  #launchedAt = performance.now();
  #suspendData: string;
  /** The browser keeps the whole of the work too, as a platform has little room. */
  #backupStore: ProgressStore;
  #lastBackup: string;
  /** The latest value that the platform has accepted, by the name of its element. */
  #sent = new Map<string, string>();
  #progress: LessonProgress | undefined;
  #hasUncommittedGrade = false;
  #commitTimer = 0;

  constructor(api: ScormApi, lesson: Lesson) {
    const get = (name: string) => `${api.LMSGetValue(`cmi.${name}`) ?? ""}`;
    this.#api = api;
    this.#lesson = lesson;
    this.#launch = {
      mode: get("core.lesson_mode"),
      status: get("core.lesson_status"),
      score: get("core.score.raw"),
    };
    this.#suspendData = get("suspend_data");
    this.student = get("core.student_name");
    this.#backupStore = browserStore(`${lesson.id}:platform:${get("core.student_id")}`);
    this.backup = this.#lastBackup = this.#backupStore.read();
    addEventListener("pagehide", () => this.#finish(), { once: true });
  }

  read(): string {
    return this.#suspendData;
  }

  readOtherTab(): string {
    const latest = this.#backupStore.read();
    return latest === this.#lastBackup ? "" : latest;
  }

  write(text: string, progress: LessonProgress): boolean {
    const report = this.#reportOn(progress);
    if (!report) {
      this.warning = READ_ONLY;
      return true;
    }
    this.#progress = progress;
    this.#backupStore.write(text, progress);
    this.#lastBackup = this.#backupStore.read();
    const { isSaved, isGraded } = this.#send(report);
    clearTimeout(this.#commitTimer);
    if (this.#hasUncommittedGrade) this.#commit();
    else this.#commitTimer = setTimeout(() => this.#commit(), COMMIT_DELAY_MS);
    const isReported = isGraded && !this.#hasUncommittedGrade;
    this.reportedPercent = isReported ? report.percent : undefined;
    return isSaved && isReported;
  }

  #reportOn(progress: LessonProgress): ScormReport | null {
    const seconds = Math.round((performance.now() - this.#launchedAt) / 1000);
    const session = { ...this.#launch, seconds };
    return requestAtOnce({ report: { lesson: this.#lesson, progress, session } });
  }

  #send({ progress, details, grade }: ScormReport): { isSaved: boolean; isGraded: boolean } {
    const isSaved = this.#setAll(progress);
    this.#setAll(details);
    // A platform that has refused a detail once would refuse it at every stroke.
    for (const [name, value] of details) this.#sent.set(name, value);
    this.#hasUncommittedGrade ||= this.#unsent(grade).length > 0;
    return { isSaved, isGraded: this.#setAll(grade) };
  }

  #unsent(values: ScormValues): ScormValues {
    return values.filter(([name, value]) => this.#sent.get(name) !== value);
  }

  /** Returns whether the platform has accepted all of the values. */
  #setAll(values: ScormValues): boolean {
    for (const [name, value] of this.#unsent(values))
      if (isTrue(this.#api.LMSSetValue(name, value))) this.#sent.set(name, value);
    return this.#unsent(values).length === 0;
  }

  #commit(): void {
    if (isTrue(this.#api.LMSCommit(""))) this.#hasUncommittedGrade = false;
  }

  #finish(): void {
    clearTimeout(this.#commitTimer);
    const report = this.#progress && this.#reportOn(this.#progress);
    if (report) {
      this.#send(report);
      this.#commit();
    }
    this.#api.LMSFinish("");
  }
}

/** SCORM answers with the string "true", and some platforms with a boolean. */
function isTrue(answer: unknown): boolean {
  return `${answer}` === "true";
}

function findApi(frame: (Window & { API?: ScormApi }) | undefined): ScormApi | undefined {
  if (!frame) return undefined;
  try {
    if (frame.API) return frame.API;
  } catch {
    // A frame of another site may still lie within the platform's.
  }
  return frame.parent === frame ? undefined : findApi(frame.parent);
}
