import { expect, test } from "./app.js";

/** A row of three cells with a selection around it. */
async function selectRow(app) {
  await app.click("Clear");
  const at = await app.locator();
  await app.drag(at(2, 2), at(4, 2));
  await app.click("Select");
  await expect(app.named("button", "Copy")).toBeHidden();
  await app.drag(at(1, 1), at(5, 3));
  return at;
}

test("moves by dragging and by arrows, and undoes", async ({ app, page }) => {
  const at = await selectRow(app);
  await app.drag(at(3, 2), at(8, 6));
  await page.keyboard.press("ArrowDown");
  expect(await app.liveCells()).toEqual(["7,7", "8,7", "9,7"]);
  await app.click("Undo", "Undo");
  expect(await app.liveCells()).toEqual(["2,2", "3,2", "4,2"]);
});

test("selects, fills and deletes by keyboard; Draw brings the pen back", async ({ app, page }) => {
  await app.click("Clear");
  await app.named("slider", "Density").press("End");
  await app.board.focus();
  for (const key of ["s", "Shift+ArrowRight", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await app.click("Fill");
  await expect(app.population).toHaveText("4");
  await page.keyboard.press("Delete");
  await expect(app.population).toHaveText("0");
  await app.click("Draw");
  await page.mouse.click(...(await app.locator())(1, 1));
  await expect(app.population).toHaveText("1");
});

test("our own cut pastes as a stamp; other text opens", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const at = await selectRow(app);
  await page.keyboard.press("ControlOrMeta+x");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("B3/S23\n3o!");
  for (const key of ["Escape", "ControlOrMeta+v"]) await page.keyboard.press(key);
  await page.mouse.click(...at(10, 5));
  await app.click("Done");
  expect(await app.liveCells()).toEqual(["9,5", "10,5", "11,5"]);

  await page.evaluate(() => navigator.clipboard.writeText("2o$2o!"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(app.population).toHaveText("4");
});

test("without a clipboard the text is offered, and Paste still works", async ({ app, page }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await selectRow(app);
  await app.click("Copy");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/3o!/);
  await app.expectAccessible();
  await app.click("Close", "Paste");
  await app.board.press("ArrowDown");
  await app.click("Place");
  await expect(app.population).toHaveText("6");
});
