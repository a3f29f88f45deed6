// Check my program: its questions, and the fields that it keeps.

import { expect, test } from "./app.js";

const dialog = (app) => app.named("dialog", "Check my program");
const fields = (app) =>
  ["Starting board", "What your program printed"].map((name) => app.named("textbox", name));

async function check(app, ...texts) {
  for (const [index, field] of fields(app).entries()) await field.fill(texts[index]);
  await app.click("Check");
}

test("it gives a test file for the rule and edges in its fields", async ({ blank: app, page }) => {
  await app.visit("learn=check");
  await dialog(app).getByRole("textbox", { name: "Rule" }).fill("HighLife");
  await app.named("combobox", "Edges").selectOption("None (infinite)");
  await app.click("Download a test file…", "Java (JUnit)");
  await expect(app.alert).toContainText("choose walls or wrap around");

  await app.named("combobox", "Edges").selectOption("Wrap around");
  for (const [language, name] of [
    ["Python (pytest)", "test_life.py"],
    ["Java (JUnit)", "LifeTest.java"],
    ["JavaScript (Node)", "life.test.mjs"],
  ]) {
    const offered = page.waitForEvent("download");
    const text = `${await app.download(() => app.click(language))}`;
    expect((await offered).suggestedFilename()).toBe(name);
    expect(text).toContain("for the rule B36/S23 with edges that wrap around.");
    await expect(dialog(app).getByRole("textbox", { name })).toHaveValue(text);
  }
  await app.expectAccessible();
});

test("it asks which mark is alive, with a picture of each answer", async ({ blank: app }) => {
  await app.visit("learn=check");
  await check(app, "000\n010\n000", "XXX\nXXX\nXXX");
  await expect(dialog(app)).toContainText("Which mark is a live cell?");
  await expect(dialog(app).locator("button canvas")).toHaveCount(2);
  await app.expectAccessible();
  await app.click('"X" is alive');
  await expect(dialog(app)).toContainText("Cells too many: 9.");
  await expect(app.named("button", "Check")).toBeFocused();
  await app.click("Check", '"X" is dead');
  await expect(dialog(app)).toContainText("Right!");
});

test("it asks for the size of a board that coordinates wrap around", async ({ blank: app }) => {
  await app.visit("learn=check&wrap=true");
  await check(app, "(2, 0), (3, 0), (4, 0)", "(3, 0), (3, 1), (3, 5)");
  await dialog(app).getByRole("spinbutton", { name: "Rows" }).fill("6");
  await app.click("Use this size");
  await expect(app.alert).toContainText("a number for the columns");
  await dialog(app).getByRole("spinbutton", { name: "Columns" }).fill("6");
  await app.click("Use this size");
  await expect(dialog(app)).toContainText("Right! That is generation 1 on a board of 6 rows of 6");
  await expect(app.alert).toBeHidden();
});

test("what was pasted is still there after a reload, and after Back", async ({
  blank: app,
  page,
}) => {
  const column = "010\n010\n010";
  await app.visit("learn=check");
  await app.named("spinbutton", "Steps").fill("2");
  await dialog(app).getByRole("textbox", { name: "Rule" }).fill("B36/S23");
  await check(app, column, `Generation 2\n${column}`);
  const leaveAndReturn = () => page.goto("about:blank").then(() => page.goBack());
  for (const comeBack of [() => page.reload(), leaveAndReturn]) {
    await comeBack();
    await expect(fields(app)[0]).toHaveValue(column);
    await expect(dialog(app).getByRole("textbox", { name: "Rule" })).toHaveValue("B36/S23");
    await app.click("Check");
    await expect(dialog(app)).toContainText("Right! That is generation 2");
  }
});
