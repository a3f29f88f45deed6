import { expect, test } from "./app.js";
import { longUnless } from "./controls.js";

test.beforeEach(({ app }) => app.click("Clear", "Patterns"));

test("finds patterns by kind and by search, and opens one from any world", async ({
  app,
  page,
}) => {
  const names = page.getByRole("dialog").getByRole("heading", { level: 3 });
  await app.click("Guns");
  await expect(names).toHaveText(["Gosper glider gun", "Simkin glider gun", "Star Wars gun"]);
  await app.named("searchbox", "Search").fill("period 3");
  await expect(names).toHaveText(["Pulsar", "Caterer", "Hexagonal ring", "Brain pinwheel"]);
  await app.named("searchbox", "Search").fill("zebra");
  await expect(page.getByText("No patterns")).toBeVisible();
  await app.click("Close");
  await app.named("tab", "Outbreak").click();
  await app.click("Patterns");
  await app.named("searchbox", "Search").fill("LWSS");
  await expect(names).toHaveText(["Lightweight spaceship"]);
  await app.click("Open Lightweight spaceship");
  await expect(app.population).toHaveText("9");
  await expect(app.named("tab", "Life")).toHaveAttribute("aria-selected", "true");
});

test("a stamp shows under the mouse, and lands turned", async ({ app, page }) => {
  await app.click("Stamp Blinker");
  const at = await app.locator();
  const dead = await app.colorAt(...at(3, 4));
  await page.mouse.move(...at(4, 4));
  expect(await app.colorAt(...at(3, 4))).not.toBe(dead);
  await app.click("Rotate");
  await page.mouse.click(...at(4, 4));
  await app.click("Done");
  await page.mouse.click(...at(9, 9));
  expect(await app.liveCells()).toEqual(["4,3", "4,4", "4,5", "9,9"]);
});

test("stamps by keyboard", async ({ app, page }) => {
  await app.named("button", "Stamp Glider").press("Enter");
  for (const key of ["x", "ArrowLeft", "Enter", "Escape"]) await page.keyboard.press(key);
  await expect(app.named("button", "Done")).toBeHidden();
  expect(await app.liveCells()).toEqual(["9,9", "8,10", "8,11", "9,11", "10,11"]);
});

test("a stamp that is larger than the board is refused", async ({ app }) => {
  await app.click("Stamp Gosper glider gun");
  await expect(app.alert).toContainText("36×9");
});

for (const colorScheme of ["light", "dark"]) {
  test(`no axe violations in the ${colorScheme} library and bars${longUnless(colorScheme === "light")}`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await app.expectAccessible();
    await app.click("Stamp Block");
    await app.expectAccessible();
    await page.keyboard.press("Control+a");
    await app.expectAccessible();
  });
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("a tap stamps, and each bar is one row, or a selection's two", async ({ app, page }) => {
    const expectOneRow = async (...names) => {
      const buttons = names.map((name) => app.named("button", name));
      for (const button of buttons) await expect(button).toBeInViewport({ ratio: 1 });
      const boxes = await Promise.all(buttons.map((button) => button.boundingBox()));
      expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
    };
    await app.click("Stamp Block");
    await page.touchscreen.tap(...(await app.locator())(5, 5));
    await expect(app.population).toHaveText("4");
    await expectOneRow("Draw", "Select", "Learn", "Patterns", "Full screen");
    await expectOneRow("Rotate", "Done");
    await page.keyboard.press("Control+a");
    await expectOneRow("Select all", "Delete");
    await expectOneRow("Rotate", "Done");
  });
});
