// What a teacher or a student has made for a lesson can be had back.

import { readFileSync } from "node:fs";
import { inRoot } from "../../scripts/lib/paths.js";
import { App, expect, test } from "./app.js";
import { choose, handIn, lessonFile, ONE_CELL_PAGE, readerIn, solve, teach } from "./lessons.js";

const FILE = lessonFile(ONE_CELL_PAGE, ONE_CELL_PAGE);

const linkIn = (app) => app.named("textbox", "Link").inputValue();

async function lessonFileOfLink(app) {
  await app.click("For teachers", "Hand out");
  return `${await app.download(() => choose(app, "Lesson file"))}`;
}

test("a lesson's file has its solutions after a reload, and from the author's own link", async ({
  blank: app,
  page,
  browser,
}) => {
  await teach(app, FILE, "Hand out");
  const link = await linkIn(app);
  await page.reload();
  expect((await lessonFileOfLink(app)).match(/^solution /gm)).toHaveLength(2);

  const elsewhere = new App(await browser.newPage());
  await elsewhere.page.goto(link);
  expect(await lessonFileOfLink(elsewhere)).not.toContain("solution");
  await expect(elsewhere.root.getByText("It has no solutions.")).toBeVisible();
  await elsewhere.page.close();

  await app.visit("lesson=puzzles");
  await app.click("For teachers", "Keep a copy to edit", "Hand out");
  await app.visit((await linkIn(app)).split("#")[1]);
  expect((await lessonFileOfLink(app)).match(/^solution /gm)).toHaveLength(12);
});

test("a built-in lesson goes out by its name only as long as it is unchanged", async ({
  blank: app,
  page,
}) => {
  const puzzles = readFileSync(inRoot("www/lessons/puzzles.lesson"), "utf8");
  await teach(app, puzzles, "Hand out");
  expect(await linkIn(app)).toMatch(/#lesson=puzzles$/);
  await teach(app, puzzles.replace(/^title .*/m, "title Our puzzles"), "Hand out");
  await app.visit((await linkIn(app)).split("#")[1]);
  await expect(readerIn(page).named("heading", "Our puzzles")).toBeVisible();
});

test("a student keeps a tick when the page's speed is mended", async ({ app, page }) => {
  await app.open(FILE, "week.lesson");
  await solve(readerIn(page));
  await app.visit();
  await app.open(FILE.replaceAll("set width", "set speed 5\nset width"), "week.lesson");
  await expect(page.getByText("1 of 2 solved")).toBeVisible();
});

test("pasted hand-ins outlast Back, a reload and Start again", async ({ app, page }) => {
  await app.open(FILE, "week.lesson");
  await solve(readerIn(page));
  const [ada, bo] = [await handIn(readerIn(page), "Ada"), await handIn(readerIn(page), "Bo")];
  await app.click("For teachers", "Mark hand-ins");
  const pasted = page.getByLabel("Paste the class");
  await pasted.fill(ada);
  const file = { name: "bo.txt", mimeType: "text/plain", buffer: Buffer.from(bo) };
  await page.locator("dialog[open] [type=file]").setInputFiles(file);
  await app.click("Bo, 1. Task 1: Solved!");
  await page.goBack();
  await expect(page.locator("dialog.lesson-reader")).toHaveCount(1);
  await app.click("Start again");
  await expect(page.getByText("Marked: 0.")).toBeVisible();
  await page.getByRole("dialog", { name: "Mark hand-ins" }).getByText("Undo").click();
  await expect(page.getByText("Marked: 2.")).toBeVisible();

  await page.reload();
  await app.click("For teachers", "Mark hand-ins");
  await expect(page.getByText("Marked: 2.")).toBeVisible();
  await expect(pasted).toHaveValue(ada);
});

test("a deleted page comes back by Ctrl+Z, and from its list after a reload", async ({
  blank: app,
  page,
}) => {
  await teach(app, FILE, "Keep a copy to edit");
  const first = new App(page, app.named("listitem", "Page 1"));
  const headings = page.getByLabel("Heading");
  await first.root.getByLabel("Text").fill("My own words");
  await first.click("Delete the page");
  await page.keyboard.press("Control+z");
  await expect(headings).toHaveCount(2);
  await first.click("Delete the page");
  await app.named("button", "Bring back “Task 1”").waitFor();

  await app.visit();
  await app.click("Lessons", "Week", "Bring back “Task 1”");
  await expect(headings).toHaveCount(2);
  await expect(first.root.getByLabel("Text")).toHaveValue("My own words");
  await expect(app.named("region", "Deleted pages")).toBeHidden();
});

test("the Goal dialog keeps a task and a condition that were typed", async ({ app, page }) => {
  const [task, condition] = [page.getByLabel("Task"), page.getByLabel("Condition")];
  await app.unfold("Teach");
  await app.click("Set a goal");
  await task.fill("My own task");
  await app.type("Cells", 6);
  await expect(condition).toHaveValue(/alive = 6/);
  await condition.fill("alive = 77 at step 7");
  for (const choice of [{ index: 1 }, "A condition of my own"])
    await page.getByLabel("Kind of goal").selectOption(choice);
  const typed = async () => [await task.inputValue(), await condition.inputValue()];
  expect(await typed()).toEqual(["My own task", "alive = 77 at step 7"]);

  await page.reload();
  await app.unfold("Teach");
  await app.click("Set a goal", "Bring back what I typed last time");
  expect(await typed()).toEqual(["My own task", "alive = 77 at step 7"]);
});

test("Add a caption always adds another", async ({ app, page }) => {
  await app.unfold("Teach");
  await app.click("Labels and captions");
  for (const text of ["One", "Two"]) {
    await app.click("Add a caption");
    await page.keyboard.type(text);
  }
  const notes = app.named("combobox", "Note").getByRole("option");
  await expect(notes).toHaveText(["Choose a note", "Caption at 0: One", "Caption at 1: Two"]);
});
