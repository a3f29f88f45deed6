// The lessons that come with Lifetank, and the names by which links refer to lessons.

import { request } from "../core/lesson-requests.js";
import type { Lesson } from "../shim/protocol.js";
import epidemicLab from "./epidemic-lab.lesson";
import missions from "./missions.lesson";
import puzzles from "./puzzles.lesson";
import tenMinutes from "./ten-minutes.lesson";

/** Keyed by the ids that links use. `cover` is the index of the page whose board is the thumbnail. */
export const BUILT_IN_LESSONS = new Map([
  [
    "ten-minutes",
    { file: tenMinutes, cover: 8, blurb: "Start here if you have never heard of it." },
  ],
  ["puzzles", { file: puzzles, cover: 6, blurb: "They begin gently, and grow harder." }],
  ["missions", { file: missions, cover: 4, blurb: "Save the town with only a few zones." }],
  ["epidemic-lab", { file: epidemicLab, cover: 3, blurb: "Find out what stops an epidemic." }],
]);

/** `name` is what follows `lesson=` in a link: a built-in lesson's id, or a packed lesson. */
export async function lessonNamed(name: string): Promise<Lesson> {
  const file = BUILT_IN_LESSONS.get(name)?.file;
  if (!file) return request({ from_link: name });
  return (await request({ read: new TextEncoder().encode(file) })) as Lesson;
}

/** What follows `lesson=` in a link. A built-in lesson goes by its id, unless it has been edited. */
export async function linkNameOf(lesson: Lesson): Promise<string> {
  const packed = await request({ link: lesson });
  const original =
    BUILT_IN_LESSONS.has(lesson.id) && (await request({ link: await lessonNamed(lesson.id) }));
  return packed === original ? lesson.id : packed;
}
