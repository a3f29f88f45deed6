// Recipes for the pictures of the guide's pages on sharing and teaching. Each follows its page's steps.

import { openApp, windowOf } from "./app.js";

/** @import { Browser } from "@playwright/test" */
/** @import { App } from "./app.js" */
/** @import { Recipe } from "./webp.js" */

const GLIDER = "pattern=glider&width=12&height=12";
/** The two cells that solve the first of the built-in puzzles, as the cursor's way to each. */
const FIRST_PUZZLE_KEYS = [["ArrowLeft", "ArrowLeft"], Array(5).fill("ArrowRight")];

/** @type {Record<string, Recipe>} */
export const TEACHING_PICTURES = {
  async share(browser) {
    const app = await openApp(browser, GLIDER, windowOf(1000, 900));
    await app.press("Share");
    return app.picture(app.dialog);
  },

  async notes(browser) {
    const app = await openApp(browser, GLIDER, windowOf(1100, 620));
    await app.unfold("Teach");
    await app.press("Labels and captions");
    await app.clickCells(12, [5, 2]);
    await app.named("textbox", "Text").fill("A glider");
    await app.press("Add a caption");
    await app.named("textbox", "Text").fill("Where will it go?");
    await app.movePointerAway();
    return app.picture(app.main);
  },

  async "goal-dialog"(browser) {
    const app = await openGoalDialog(browser, 760);
    return app.picture(app.dialog);
  },

  async "goal-solved"(browser) {
    const app = await openGoalDialog(browser, 560);
    await solveGoal(app);
    await app.movePointerAway();
    return app.picture(app.main);
  },

  async "lesson-editor"(browser) {
    const app = await openGoalDialog(browser, 560);
    await solveGoal(app);
    await app.press("Keep as the solution", "Add this board to a lesson");
    await app.named("textbox", "Title").fill("Still lifes");
    await app.named("textbox", "Heading").fill("Seven cells");
    await app.named("textbox", "Text").fill("A still life never changes. Can you find one?");
    await app.page.setViewportSize({ width: 1100, height: 440 });
    return app.picture(app.dialog);
  },

  async "hand-out"(browser) {
    const app = await openApp(browser, GLIDER);
    await app.press("Lessons", "For teachers: A dozen Life puzzles", "Hand out");
    return app.picture(app.dialog);
  },

  async "lesson-page"(browser) {
    const app = await openApp(browser, "lesson=puzzles", windowOf(1000, 560));
    await solveFirstPuzzle(app);
    await app.movePointerAway();
    return app.picture();
  },

  async marks(browser) {
    const handIns = [];
    for (const name of ["Ada", "Bo"]) {
      const student = await openApp(browser, "lesson=puzzles");
      if (name === "Ada") await solveFirstPuzzle(student);
      await student.press("Hand in");
      await student.named("textbox", "Your name").fill(name);
      handIns.push(await student.named("textbox", "Your hand-in").inputValue());
    }
    const app = await openApp(browser, GLIDER, windowOf(1000, 760));
    await app.press("Lessons", "For teachers: A dozen Life puzzles", "Mark hand-ins");
    await app.named("textbox", /^Paste the class/).fill(handIns.join("\n"));
    await app.press("Mark");
    await app.named("button", "Download CSV").waitFor();
    return app.picture(app.dialog);
  },
};

/**
 * @param {Browser} browser
 * @param {number} height of the window
 */
async function openGoalDialog(browser, height) {
  const app = await openApp(browser, "width=12&height=12", windowOf(1100, height));
  await app.press("Clear");
  await app.unfold("Teach");
  await app.press("Set a goal");
  return app;
}

/**
 * Sets the dialog's first kind of goal, a still life of seven cells, and draws a loaf.
 * @param {App} app
 */
async function solveGoal(app) {
  await app.press("Set the goal", "Try it as a student");
  await app.clickCells(12, [5, 4], [6, 4], [4, 5], [7, 5], [5, 6], [7, 6], [6, 7]);
  await app.press("Try");
  await app.page.getByText("Solved!").waitFor();
}

/** @param {App} app */
async function solveFirstPuzzle(app) {
  await app.page.getByText("2 of 2 cells left").waitFor();
  for (const keys of FIRST_PUZZLE_KEYS)
    for (const key of [...keys, "Enter"]) await app.board.press(key);
  await app.press("Try");
  await app.page.getByText("Solved!").waitFor();
}
