// Steps that the tests of lessons share.

import { App, expect } from "./app.js";

/** The lesson that is open over the app. */
export const readerIn = (page) => new App(page, page.locator("dialog.lesson-reader").last());
export const choose = (app, name) =>
  app.root.getByRole("button", { name: new RegExp(`^${name}`) }).click();

export async function solve(reader) {
  await reader.root.getByText("Goal: alive = 1").waitFor();
  await reader.board.press("Enter");
  await reader.click("Try");
  await expect(reader.root.getByText("Solved!")).toBeVisible();
}

export async function handIn(reader, name) {
  await reader.click("Hand in");
  await reader.root.getByLabel("Your name").fill(name);
  const text = await reader.root.getByLabel("Your hand-in").inputValue();
  await reader.click("Close");
  return text;
}

/** The text of a lesson whose pages each have these lines in their scene. */
export function lessonFile(...pages) {
  const page = (lines, index) =>
    `page ${index + 1} Task ${index + 1}\ntext Some words.\nLifetank scene 1\nworld life\n${lines}\nend\n`;
  return `Lifetank lesson 1\nid week\ntitle Week\n${pages.map(page).join("")}end of lesson\n`;
}

/** A page for `solve`, with a solution. */
export const ONE_CELL_PAGE = `set width 9
set height 9
goal alive = 1 at step 0
solution {"cells":[[1,1,1]]}
rle !`;

/** Opens a lesson's file, and then one of the things that are there for teachers. */
export async function teach(app, file, action) {
  await app.visit();
  await app.open(file, "week.lesson");
  await app.click("For teachers", action);
}

export async function scormPackageOf(app, file) {
  await teach(app, file, "Hand out");
  return app.download(() => choose(app, "SCORM"));
}
