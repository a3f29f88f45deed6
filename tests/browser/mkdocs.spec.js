// The guide's recipe in sites that MkDocs builds, with its own theme and with Material.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inDist } from "../../scripts/lib/paths.js";
import { findProgram } from "../../scripts/lib/programs.js";
import { examples } from "../support/docs.js";
import { App, expect } from "./app.js";
import { swipe } from "./fingers.js";
import { tank, test } from "./hosts.js";

const mkdocs = findProgram("mkdocs");
const NO_MKDOCS = "Install mkdocs and mkdocs-material, and put mkdocs on PATH.";

const RECIPE = examples("yaml").find(({ code }) => code.includes("extra_javascript")).code;
const PROSE = "Some words about Life.\n\n";
const PAGES = {
  "index.md": "# Home\n",
  "life.md": `# Life\n\n<div><life-tank pattern="glider" columns="12" rows="12" controls="all"></life-tank></div>\n\n${PROSE.repeat(40)}`,
  "more.md": "# More\n",
};

/** Neither may ask another host for fonts or scripts. */
const THEMES = {
  mkdocs: { name: "mkdocs", highlightjs: false },
  material: {
    name: "material",
    font: false,
    palette: [
      { scheme: "default", toggle: { icon: "material/weather-night", name: "Go dark" } },
      { scheme: "slate", toggle: { icon: "material/weather-sunny", name: "Go light" } },
    ],
  },
};

/** Returns the site's files by name. */
function build(folder, theme) {
  mkdirSync(join(folder, "docs"), { recursive: true });
  for (const [name, text] of Object.entries(PAGES)) writeFileSync(join(folder, "docs", name), text);
  for (const name of ["embed.js", "index.html"])
    cpSync(inDist(name), join(folder, "docs/lifetank", name));
  writeFileSync(
    join(folder, "mkdocs.yml"),
    `site_name: Course\ntheme: ${JSON.stringify(theme)}\n${RECIPE}`,
  );
  execFileSync(mkdocs, ["build", "--quiet"], { cwd: folder });
  const inSite = (name) => join(folder, "site", name);
  const names = readdirSync(inSite(""), { recursive: true }).filter((name) =>
    statSync(inSite(name)).isFile(),
  );
  return Object.fromEntries(
    names.map((name) => [name.replaceAll("\\", "/"), readFileSync(inSite(name))]),
  );
}

const course = test.extend({
  /** Builds the course in a theme, and opens its page on Life. */
  openCourse: async ({ host, page, context }, use, testInfo) => {
    test.skip(!mkdocs && !process.env.CI, NO_MKDOCS);
    expect(mkdocs, NO_MKDOCS).toBeTruthy();
    const strays = [];
    await context.route(
      ({ hostname }) => hostname !== "127.0.0.1",
      (route) => strays.push(route.request().url()) && route.abort(),
    );
    await use(async (theme) => {
      const site = await host(build(testInfo.outputPath("course"), THEMES[theme]));
      await page.goto(`${site.url}/life/`);
      await expect(tank(page).population).toHaveText("5");
      return tank(page);
    });
    expect(strays).toEqual([]);
  },
});

for (const theme of Object.keys(THEMES)) {
  course(`in the ${theme} theme, keys stay with the player @long`, async ({ openCourse, page }) => {
    const player = await openCourse(theme);
    await player.board.press("p");
    await player.click("Pause", "Settings");
    const rule = player.named("textbox", "Rule");
    await rule.clear();
    await page.keyboard.type("B36/S23\n");
    expect(await player.run(({ universe }) => universe.get("rule"))).toBe("B36/S23");

    const opened = page.context().waitForEvent("page");
    await player.named("link", "Open in Lifetank").click();
    await expect(new App(await opened).named("textbox", "Rule")).toHaveValue("B36/S23");

    // The site's own shortcuts work as ever.
    await page.getByRole("heading", { name: "Life" }).click();
    await page.keyboard.press("n");
    await expect(page).toHaveURL(/more/);
  });
}

course("the player follows Material's dark theme @long", async ({ openCourse, page }) => {
  const player = await openCourse("material");
  const isDark = async () => (await player.colorAt(...(await player.locator(12))(0, 0))) < "#8";
  expect(await isDark()).toBe(false);
  await page.getByTitle("Go dark").click();
  await expect.poll(isDark).toBe(true);
  await page.reload();
  await expect.poll(isDark).toBe(true);
  await page.getByTitle("Go light").click();
  await expect.poll(isDark).toBe(false);
});

course.describe("on a phone", () => {
  course.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  course("a swipe over the player scrolls Material's page @long", async ({ openCourse, page }) => {
    const player = await openCourse("material");
    await player.board.tap();
    await swipe(player);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(player.population).toHaveText("5");
  });
});
