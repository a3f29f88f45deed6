// A lesson's link leaves out its solutions. These find them again in the teacher's own browser.

import { request } from "../../core/lesson-requests.js";
import { loadLesson } from "../../saved/lessons.js";
import { loadForLesson, saveForLesson } from "../../saved/teaching.js";

/** @import { Lesson } from "../../core/protocol.js" */
/** @import { BoardRecord } from "../../saved/database.js" */

/** @param {Lesson} lesson one that was opened from a file */
export async function rememberSolutions(lesson) {
  const solutions = await request({ solutions: lesson });
  if (solutions.length > 0) await saveForLesson("solutions", lesson.id, solutions);
}

/**
 * @param {Lesson} lesson
 * @param {BoardRecord | undefined} own the entry of My boards that has the same id
 */
export async function withSolutions(lesson, own) {
  const ofOwn = own ? await request({ solutions: (await loadLesson(own)).lesson }) : [];
  const ofFile = (await loadForLesson("solutions", lesson.id)) ?? [];
  return request({ with_solutions: { lesson, solutions: [...ofFile, ...ofOwn] } });
}
