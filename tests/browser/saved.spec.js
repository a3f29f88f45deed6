// Work is never lost in silence.

import { readFileSync } from "node:fs";
import { draw, expect, newTab, test } from "./app.js";
import { useCountingClock } from "./long-work.js";
import { countBoards, myBoards, reload } from "./my-boards.js";

const GLIDER = "/#pattern=glider&width=20&height=20";
const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}`, "utf8");

const storedStates = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    return done(
      (await done(indexedDB.open("lifetank"))).transaction("states").objectStore("states").count(),
    );
  });

test("a reload brings back the work in every world", async ({ app }) => {
  await draw(app);
  const life = await app.save("Scene");
  await app.named("tab", "Outbreak").click();
  await app.click("Step");
  const outbreak = await app.save("Scene");
  await reload(app);
  expect(await app.save("Scene")).toBe(outbreak);
  await app.named("tab", "Life").click();
  await expect(app.generation).toHaveText("0");
  expect(await app.save("Scene")).toBe(life);
});

test("no number of other people's links displaces a drawing @long", async ({ app, context }) => {
  await app.click("Clear");
  await draw(app, 3);
  for (let visit = 0; visit < 9; visit++) {
    const other = await newTab(context, GLIDER);
    await draw(other);
    expect(await countBoards(other)).toBeGreaterThan(visit);
    await other.page.close();
  }
  await reload(app);
  await expect(app.population).toHaveText("3");
  const later = await newTab(context);
  await expect(later.population).toHaveText("3");
  await later.named("tab", "Mandala").click();
  expect(await countBoards(later)).toBe(10);
});

test("two tabs that go on from one board each keep their own", async ({ app, context }) => {
  await app.click("Clear");
  await draw(app);
  expect(await countBoards(app)).toBe(1);
  const other = await newTab(context);
  await other.board.press("ArrowDown");
  await draw(other);
  expect(await countBoards(other), "the same board goes on").toBe(1);
  await reload(app);
  await expect(app.population).toHaveText("1");
  await app.board.press("ArrowUp");
  await draw(app, 3);
  expect(await countBoards(app), "neither is saved over the other").toBe(2);
  await reload(other);
  await expect(other.population).toHaveText("2");
});

test("a tab that is closed straight after a stroke loses nothing", async ({ app, context }) => {
  const closing = await newTab(context);
  await closing.click("Clear");
  await draw(closing, 2);
  const closed = closing.page.waitForEvent("close");
  await closing.page.close({ runBeforeUnload: true });
  await closed;
  await app.visit();
  await expect(app.population).toHaveText("2");
});

test("a link's board reloads with its steps, marks, other worlds and Undo", async ({
  blank: app,
  page,
}) => {
  await app.visit("pattern=blinker&width=5&height=5&predict=true");
  await expect(app.named("button", "Undo")).toBeDisabled();
  await app.named("tab", "Epidemic").click();
  await app.click("Step", "Step", "Clear", "Undo");
  await app.named("tab", "Life").click();
  await app.click("Step");
  await app.board.press("Enter");
  await app.click("Check my answer");
  await reload(app);
  await expect(app.generation).toHaveText("1");
  await expect(page.getByText("1 right, 2 missed, 0 wrong.")).toBeVisible();
  await app.named("tab", "Epidemic").click();
  await expect(app.generation).toHaveText("2");
  await expect(app.population).toHaveText("9600");
});

test("Back and Forward bring back each board, even across a reload", async ({ app, page }) => {
  await app.click("Clear");
  await draw(app, 2);
  await page.goto(GLIDER);
  await expect(app.population).toHaveText("5");
  await app.click("Clear");
  await draw(app);
  await expect(page, "the link is no longer to this board").toHaveURL("/");
  await page.goBack();
  await expect(app.population).toHaveText("2");
  await reload(app);
  await page.goForward();
  await expect(app.population).toHaveText("1");
});

test("a large board is kept, and the page asks before it closes on one unsaved", async ({
  blank: app,
  page,
}) => {
  await useCountingClock(page);
  await app.visit("width=6000&height=6000&seed=1");
  await expect(app.population).toHaveText(/\d{8}/);
  await draw(app);
  const population = await app.population.textContent();
  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.type()) && dialog.dismiss());
  await app.board.evaluate((board) => {
    board.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true }));
    setTimeout(() => location.reload());
  });
  await expect.poll(() => questions).toEqual(["beforeunload"]);
  await expect(app.generation).toHaveText("1");
  await app.click("Step back");
  await expect(app.population).toHaveText(population);
  expect(await countBoards(app)).toBe(1);
  await reload(app);
  await expect(app.population).toHaveText(population);
});

test("a reload keeps the chart, its marks and the way back", async ({ blank: app, page }) => {
  await app.visit("world=epidemic&preset=flatten-the-curve&seed=3");
  await app.unfold("Jump");
  await app.type("Go to generation", 25);
  await expect(app.generation).toHaveText("25");
  await app.named("slider", "Transmission").fill("3");
  await app.type("Go to generation", 130);
  await expect(app.generation).toHaveText("130");
  const csv = () => app.download(() => app.click("Download CSV"));
  const before = [`${await csv()}`, await page.getByText(/^high /).allTextContents()];
  await reload(app);
  await expect(page.getByText("Transmission 3% at step 25")).toBeVisible();
  expect([`${await csv()}`, await page.getByText(/^high /).allTextContents()]).toEqual(before);
  await app.click("Step back");
  await expect(app.generation).toHaveText("129");
});

test("My boards shows, renames, copies, opens and deletes", async ({ app, page }) => {
  await app.click("Clear");
  await draw(app, 3);
  await app.click("Randomize");
  const boards = await myBoards(app);
  await expect(boards).toHaveCount(1);
  const colors = (canvas) =>
    new Set(
      new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      ),
    ).size;
  await expect.poll(() => boards.locator("canvas").evaluate(colors)).toBeGreaterThan(1);
  const picture = () => boards.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const inTheLight = await picture();
  await app.click("Close", "Menu", "Dark page", "My boards");
  await expect.poll(() => boards.locator("canvas").evaluate(colors)).toBeGreaterThan(1);
  await expect.poll(picture).not.toBe(inTheLight);
  await expect(boards).toContainText(`${new Date().getFullYear()}`);
  await app.type("Name", "<b>Mine</b>");
  await app.named("button", "Duplicate").dblclick();
  await expect(boards).toHaveCount(2);
  await app.click("Add the present board");
  await expect(boards).toHaveCount(3);
  await app.expectAccessible();

  await reload(app);
  await myBoards(app);
  const copy = app.named("listitem", "<b>Mine</b> (copy)");
  await copy.getByRole("button", { name: "Open" }).click();
  await expect(app.population).toHaveText("3");
  await draw(app);
  await myBoards(app);
  await expect(boards).toHaveCount(3);
  await copy.getByRole("button", { name: "Delete" }).dblclick();
  await app.click("Keep");
  await expect(boards).toHaveCount(3);
  for (const left of [2, 1, 0]) {
    await boards.first().getByRole("button", { name: "Delete" }).click();
    await app.click("Delete for good");
    await expect(boards).toHaveCount(left);
  }
  expect(await storedStates(page), "only what the tab shows is left").toBe(1);
});

test("the first release's autosaves become boards, and each tab gets its own back", async ({
  app,
  page,
}) => {
  const [drawn, dense, town] = ["life-drawn", "life-dense", "outbreak-edited"].map((name) =>
    fixture(`${name}.link`).trim(),
  );
  const now = Date.now();
  await countBoards(app);
  await page.evaluate(
    (slots) => {
      for (const [slot, work] of Object.entries(slots))
        localStorage.setItem(`lifetank:work:${slot}`, JSON.stringify(work));
      localStorage.setItem("lifetank:work:broken", "{");
      sessionStorage.setItem("lifetank:slot", "work:mine");
      history.replaceState(null, "");
    },
    {
      mine: { savedAt: now - 1000, shown: "outbreak", links: { life: drawn, outbreak: town } },
      other: { savedAt: now + 1000, shown: "life", links: { life: dense, outbreak: town } },
    },
  );
  await reload(app);
  expect(await app.save("Scene")).toBe(fixture("outbreak-edited.scene"));
  await app.named("tab", "Life").click();
  await expect(app.named("button", "Select")).toBeVisible();
  expect(await app.save("Scene")).toContain(
    fixture("life-drawn.scene").match(/^view .*\nrle .*/m)[0],
  );
  expect(await countBoards(app)).toBe(3);
  const slots = await page.evaluate(() =>
    Object.keys(localStorage).filter((key) => key.includes(":work:")),
  );
  expect(slots).toEqual(["lifetank:work:broken"]);
});

test("a save left in localStorage is stored, and a damaged one beside it does no harm", async ({
  blank: app,
  page,
}) => {
  const desk = { id: "closed", shown: "outbreak", isVisit: false };
  const entry = { desk, world: "outbreak", name: "", state: "s", writer: "w 1", isOwn: true };
  const text = fixture("outbreak-edited.link").trim();
  await page.goto("/lesson.html");
  await page.evaluate(
    (saves) => {
      for (const [state, save] of Object.entries(saves))
        localStorage.setItem(`lifetank:unsaved:${state}`, JSON.stringify(save));
      localStorage.setItem("lifetank:has-visited", "true");
    },
    {
      s: { entry: { ...entry, savedAt: Date.now() }, text },
      damaged: { entry: { desk, savedAt: 1 }, text },
    },
  );
  await app.visit();
  await expect(app.named("tab", "Outbreak")).toHaveAttribute("aria-selected", "true");
  expect(await app.save("Scene")).toBe(fixture("outbreak-edited.scene"));
  await expect(await myBoards(app)).toHaveText([/On the page · \d/]);
  expect(await page.evaluate(() => "lifetank:unsaved:s" in localStorage)).toBe(false);
});

test("with storage denied, a notice stays and Back still works", async ({ blank: app, page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("denied", "SecurityError");
    };
    IDBFactory.prototype.open = deny;
    Object.defineProperty(window, "localStorage", { get: deny });
  });
  await app.visit();
  const notice = page.getByText("not being saved. The browser’s storage is blocked");
  await app.click("Clear");
  await draw(app);
  await expect(notice).toBeVisible();
  await page.goto(GLIDER);
  await expect(app.population).toHaveText("5");
  await page.goBack();
  await expect(app.population).toHaveText("1");
  await expect(notice).toBeVisible();
});

test("with storage full, a notice stays until there is room", async ({ blank: app, page }) => {
  const devtools = await page.context().newCDPSession(page);
  const limit = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", {
      origin: new URL(page.url()).origin,
      quotaSize,
    });
  const notice = page.getByText("The browser’s storage is full");
  await page.goto("/lesson.html");
  await limit(100_000);
  await app.visit("width=2000&height=2000");
  await draw(app);
  await expect(notice).toBeVisible();
  await app.click("Step", "Zoom in");
  await expect(notice).toBeVisible();
  await limit(2 ** 30);
  expect(await countBoards(app), "with no further edit").toBe(1);
  await expect(notice).toBeHidden();
});

test("work goes on being saved when the clock is set back", async ({ app, page }) => {
  await app.click("Clear");
  await draw(app);
  await countBoards(app);
  await page.clock.setSystemTime(Date.now() - 600_000);
  await reload(app);
  await app.board.press("ArrowDown");
  await draw(app, 2);
  await reload(app);
  await expect(app.population).toHaveText("3");
});

test("a link's autoplay leaves the user's own board alone", async ({ app }) => {
  await app.click("Clear");
  await draw(app, 2);
  await app.visit("world=epidemic&autoplay=true");
  await app.named("tab", "Life").click();
  await expect(app.population).toHaveText("2");
  await reload(app);
  await expect(app.named("button", "Play")).toBeVisible();
  await expect(app.population).toHaveText("2");
});

test("Back from an embedded view returns to the app and its board", async ({ app, page }) => {
  await app.click("Clear");
  await draw(app, 2);
  await page.goto(`${GLIDER}&embed=true`);
  await expect(app.named("button", "Reset")).toBeVisible();
  await page.goBack();
  await expect(app.named("button", "Menu")).toBeVisible();
  await expect(app.population).toHaveText("2");
});

test("a link opens though the database never answers", async ({ blank: app, page }) => {
  await page.addInitScript(() => {
    const { addEventListener } = IDBRequest.prototype;
    IDBRequest.prototype.addEventListener = function (type, listener) {
      if (type !== "success") addEventListener.call(this, type, listener);
    };
  });
  await page.goto(GLIDER);
  await expect(app.population).toHaveText("5");
});

test("Defaults asks before it drops cells", async ({ blank: app, page }) => {
  await app.visit("pattern=gosper-glider-gun");
  await app.click("Defaults for Board");
  await expect(page.getByRole("dialog")).toContainText("do not fit on the 20×20 board");
  await app.click("Keep the board as it is");
  await expect(app.population).toHaveText("36");
  await app.click("Defaults for Board", "Drop those cells");
  await expect(app.named("checkbox", "Infinite plane")).not.toBeChecked();
  await app.click("Undo");
  await expect(app.population).toHaveText("36");
});
