import { copyFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inDist } from "../../scripts/lib/paths.js";
import { App, expect } from "./app.js";
import { lesson, SCRIPT, SUB_PATH, shared, test } from "./hosts.js";

const BLINKER = "pattern=blinker&width=20&height=20&speed=30";
const ELEMENT = '<life-tank pattern="blinker" speed="30" autoplay></life-tank>';

async function expectRunning(app) {
  await expect(app.population).toHaveText("3");
  await expect.poll(() => app.number(app.generation)).toBeGreaterThan(2);
}

async function playsAndDraws(app) {
  await app.click("Play");
  await expectRunning(app);
  await app.click("Pause");
  const { x, y, width, height } = await app.board.boundingBox();
  await app.page.mouse.click(x + width / 2 + height / 4, y + height / 4);
  await expect(app.population).toHaveText("4");
}

async function playsDrawsAndShares(app, address) {
  await playsAndDraws(app);
  const link = await shared(app);
  expect(link).toContain(`${address}#scene=`);
  const reader = await app.page.context().newPage();
  await reader.goto(link);
  await expect(new App(reader).population).toHaveText("4");
  await reader.close();
}

/** The app from one site, in a frame on another. */
async function framed({ page, host }, attributes, link = BLINKER) {
  const { app: address } = await host();
  const frame = `<iframe src="${address}#${link}" width="1200" height="620" ${attributes}></iframe>`;
  await page.goto((await host({ "index.html": lesson(frame) })).url);
  return { address, app: new App(page, page.frameLocator("iframe")) };
}

const selectedText = (field) => field.value.slice(field.selectionStart, field.selectionEnd);

for (const [kind, attributes] of [
  ["a cross-origin frame", ""],
  ["a sandbox", 'sandbox="allow-scripts"'],
]) {
  test(`in ${kind} the app works, with ways round the clipboard and full screen`, async ({
    page,
    host,
  }) => {
    const { app, address } = await framed({ page, host }, attributes);
    await playsDrawsAndShares(app, address);
    await app.click("Share", "Copy link");
    await expect(app.root.getByText("The clipboard is blocked here")).toBeVisible();
    expect(await app.root.locator("input:focus").evaluate(selectedText)).toContain(
      `${address}#scene=`,
    );
    await app.click("Close", "Full screen");
    expect(await app.root.locator("#board").boundingBox()).toMatchObject({
      width: 1200,
      height: 620,
    });
  });

  test(`in ${kind} the compact player works`, async ({ page, host }) => {
    const { app } = await framed({ page, host }, attributes, `${BLINKER}&embed=true&draw=true`);
    await playsAndDraws(app);
    await app.click("Reset");
    await expect(app.population).toHaveText("3");
  });
}

test("a frame that allows the clipboard gets the link there", async ({ page, host, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { app, address } = await framed({ page, host }, 'allow="clipboard-write; fullscreen"');
  await app.click("Share", "Copy link");
  await expect(app.root.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`${address}#scene=`);
});

test("a sandbox takes typed values, has no autosave, and offers a file's text", async ({
  page,
  host,
}) => {
  const { app } = await framed({ page, host }, 'sandbox="allow-scripts"');
  await app.type("Width", 31);
  await app.board.press("Enter");
  await expect(app.root.getByText("Your work is not being saved")).toBeVisible();
  await app.click("Share", "Scene file");
  const text = app.root.getByLabel("This frame may block downloads");
  await expect(text).toBeFocused();
  expect(await text.evaluate(selectedText)).toMatch(/^Lifetank scene 1\n[\s\S]*width 31\n/);
});

test("from file:// the app and the element work, and src says what to do", async ({
  page,
}, testInfo) => {
  const address = pathToFileURL(inDist("index.html")).href;
  await page.goto(`${address}#${BLINKER}`);
  await playsDrawsAndShares(new App(page), address);

  const body = `<script src="embed.js"></script>${ELEMENT}<life-tank src="a.rle"></life-tank>`;
  copyFileSync(inDist("embed.js"), testInfo.outputPath("embed.js"));
  writeFileSync(testInfo.outputPath("a.rle"), "3o!");
  writeFileSync(testInfo.outputPath("lesson.html"), lesson(body));
  await page.goto(pathToFileURL(testInfo.outputPath("lesson.html")).href);
  await expectRunning(new App(page));
  await expect(page.getByRole("alert")).toContainText("put the pattern inside the element");
});

test("under a strict policy the element asks for 'wasm-unsafe-eval', and needs no more", async ({
  page,
  host,
}) => {
  async function openUnder(policy) {
    const files = { "index.html": lesson(SCRIPT + ELEMENT) };
    await page.goto((await host(files, { "content-security-policy": policy })).url);
  }
  await openUnder("script-src 'self'");
  await expect(page.getByRole("alert")).toContainText("Add 'wasm-unsafe-eval' to its script-src");
  await openUnder("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'");
  await expectRunning(new App(page));
  expect((await new App(page).board.boundingBox()).height).toBeGreaterThan(200);
});

test("the library loads from a host with the wrong type for wasm", async ({ page, host }) => {
  const site = await host({ "index.html": lesson("") });
  await page.goto(site.url);
  const found = await page.evaluate(async (folder) => {
    const { default: init, Universe } = await import(`${folder}lifetank.js`);
    await init();
    const { headers } = await fetch(`${folder}lifetank_bg.wasm`);
    return [headers.get("content-type"), Universe.from_link("pattern=glider").counts().alive];
  }, site.app);
  expect(found).toEqual(["application/octet-stream", 5]);
});

test("under a sub-path of such a host, the app and the element are one request each", async ({
  page,
  host,
}) => {
  const site = await host({ "index.html": lesson(SCRIPT + ELEMENT) });
  await page.goto(`${site.app}#${BLINKER}`);
  const app = new App(page);
  expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe("undefined");
  await playsDrawsAndShares(app, site.app);
  expect(await shared(app, "Element")).toContain(`src="${site.app}embed.js"`);
  await page.goto(site.url);
  await expectRunning(app);
  expect(new Set(site.requests)).toEqual(new Set([SUB_PATH, "/", `${SUB_PATH}embed.js`]));
});
