// The lessons that come with Lifetank, and finding the lesson that a link names.

import { request } from "../../core/lesson-requests.js";
import epidemicLab from "../../lessons/epidemic-lab.lesson";
import missions from "../../lessons/missions.lesson";
import puzzles from "../../lessons/puzzles.lesson";
import tenMinutes from "../../lessons/ten-minutes.lesson";

/** @import { Lesson } from "../../core/protocol.js" */

/** By their ids, which links use. The `cover` is the page whose board stands for it. */
export const SHELF = new Map([
  [
    "ten-minutes",
    { file: tenMinutes, cover: 8, blurb: "Start here if you have never heard of it." },
  ],
  ["puzzles", { file: puzzles, cover: 6, blurb: "They begin gently, and grow harder." }],
  ["missions", { file: missions, cover: 4, blurb: "Save the town with only a few zones." }],
  ["epidemic-lab", { file: epidemicLab, cover: 3, blurb: "Find out what stops an epidemic." }],
]);

/**
 * @param {string} name what follows `lesson=` in a link
 * @returns {Promise<Lesson>}
 */
export async function lessonNamed(name) {
  const file = SHELF.get(name)?.file;
  if (!file) return request({ from_link: name });
  return /** @type {Lesson} */ (await request({ read: new TextEncoder().encode(file) }));
}

/**
 * What follows `lesson=` in a link. A built-in lesson goes by its id, unless it has been edited.
 * @param {Lesson} lesson
 */
export async function linkNameOf(lesson) {
  const packed = await request({ link: lesson });
  const builtIn = SHELF.has(lesson.id) && (await request({ link: await lessonNamed(lesson.id) }));
  return packed === builtIn ? lesson.id : packed;
}

/** @param {Pick<Lesson, "title">} lesson */
export function titleOf({ title }) {
  return title || "Untitled lesson";
}
