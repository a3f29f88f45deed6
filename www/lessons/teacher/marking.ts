// The hand-ins that a teacher has collected for a lesson, and the marks that they get.

import { type Signal, signal } from "@preact/signals";
import { LessonJob } from "../../core/engine.js";
import { JobRunner } from "../../core/job-runner.js";
import type { Notices } from "../../core/notices.js";
import { type HandIns, saveForLesson } from "../../saved/teacher-data.js";
import type { Gradebook, Lesson } from "../../shim/protocol.js";
import { bytesOf } from "../../ui/files.js";

const NO_HAND_INS: HandIns = { text: "", files: [] };

export class Marking {
  readonly lesson: Lesson;
  readonly handIns: Signal<HandIns>;
  /** What Start again took away, until Undo brings it back. */
  readonly cleared = signal<HandIns | undefined>();
  readonly isStored = signal(true);
  readonly gradebook = signal<Gradebook | undefined>();
  #notices: Notices;
  #jobs: JobRunner;

  constructor(lesson: Lesson, notices: Notices, handIns = NO_HAND_INS) {
    this.lesson = lesson;
    this.handIns = signal(handIns);
    this.#notices = notices;
    this.#jobs = new JobRunner(notices);
  }

  get hasHandIns(): boolean {
    const { text, files } = this.handIns.value;
    return text !== "" || files.length > 0;
  }

  setText(text: string): void {
    this.#change({ text });
  }

  /** Adds files and text, and marks everything. */
  async add(files: File[], text = ""): Promise<void> {
    if (text) this.setText(`${this.handIns.value.text}\n${text}`.trim());
    const read = async (file: File) => ({ name: file.name, bytes: await bytesOf(file) });
    const added = await this.#notices.showErrorOf(Promise.all(files.map(read)));
    if (!added) return;
    this.#change({ files: [...this.handIns.value.files, ...added] });
    this.mark();
  }

  clear(): void {
    if (!this.hasHandIns) return;
    this.cleared.value = this.handIns.value;
    this.#change(NO_HAND_INS);
    this.mark();
  }

  /** Hand-ins that were added since are kept too. */
  undoClear(): void {
    const [cleared, since] = [this.cleared.value ?? NO_HAND_INS, this.handIns.value];
    this.cleared.value = undefined;
    this.#change({
      text: `${cleared.text}\n${since.text}`.trim(),
      files: [...cleared.files, ...since.files],
    });
    this.mark();
  }

  async mark(): Promise<void> {
    const { text, files } = this.handIns.value;
    const pasted = { name: "The pasted text", bytes: new TextEncoder().encode(text) };
    const mark = { lesson: this.lesson, files: text.trim() ? [...files, pasted] : files };
    const gradebook = await this.#jobs.run("Marking", () => new LessonJob({ mark }));
    if (gradebook) this.gradebook.value = gradebook;
  }

  cancel(): void {
    this.#jobs.cancel();
  }

  async #change(changes: Partial<HandIns>): Promise<void> {
    this.handIns.value = { ...this.handIns.value, ...changes };
    this.isStored.value = await saveForLesson("handIns", this.lesson.id, this.handIns.value);
  }
}
