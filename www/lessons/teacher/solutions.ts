// A lesson's link leaves out its solutions. These functions find them again in the teacher's browser.

import { request } from "../../core/lesson-requests.js";
import type { BoardRecord } from "../../saved/database.js";
import { loadLesson } from "../../saved/lessons.js";
import { loadForLesson, saveForLesson } from "../../saved/teacher-data.js";
import type { Lesson } from "../../shim/protocol.js";

/** Stores the solutions of a lesson that was opened from a file. */
export async function rememberSolutions(lesson: Lesson): Promise<void> {
  const solutions = await request({ solutions: lesson });
  if (solutions.length > 0) await saveForLesson("solutions", lesson.id, solutions);
}

/** `own` is the entry of My boards that has the lesson's id, if there is one. */
export async function withSolutions(lesson: Lesson, own: BoardRecord | undefined): Promise<Lesson> {
  const fromOwn = own ? await request({ solutions: (await loadLesson(own)).lesson }) : [];
  const fromFile = (await loadForLesson("solutions", lesson.id)) ?? [];
  return request({ with_solutions: { lesson, solutions: [...fromFile, ...fromOwn] } });
}
