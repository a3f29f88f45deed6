// Recipes for the pictures of the guide's pages on playing and studying. Each follows its page's steps.

import { readFileSync } from "node:fs";
import { inRoot } from "../lib/paths.js";
import { openApp, windowOf } from "./app.js";

/** @import { Recipe } from "./webp.js" */

const GLIDER = "pattern=glider&width=12&height=12";

/** @type {Record<string, Recipe>} */
export const GUIDE_PICTURES = {
  async "drawn-glider"(browser) {
    const app = await openApp(browser, "", windowOf(1280, 620));
    await app.press("Clear");
    await app.clickCells(20, [4, 3], [5, 4], [3, 5], [4, 5], [5, 5]);
    await app.movePointerAway();
    return app.picture();
  },

  async patterns(browser) {
    const app = await openApp(browser, GLIDER, windowOf(1000, 410));
    await app.press("Patterns");
    await app.named("searchbox", "Search").fill("gun");
    return app.picture(app.dialog);
  },

  async selection(browser) {
    const app = await openApp(browser, GLIDER, windowOf(1380, 520));
    await app.press("Select");
    const { mouse } = app.page;
    await mouse.move(...(await app.positionOf(12, [3, 3])));
    await mouse.down();
    await mouse.move(...(await app.positionOf(12, [8, 8])));
    await mouse.up();
    await app.movePointerAway();
    return app.picture(app.main);
  },

  async "rule-explorer"(browser) {
    const app = await openApp(browser, GLIDER, windowOf(1280, 1300));
    await app.press("Born with 6");
    await app.movePointerAway();
    const group = app.page.getByRole("group").filter({ has: app.named("textbox", "Rule") });
    return app.picture(group.first(), 12);
  },

  async explain(browser) {
    const app = await openApp(browser, "pattern=glider&width=7&height=7&wrap=true");
    await app.press("Learn");
    await app.named("checkbox", "Explain").check();
    await app.page.mouse.move(...(await app.positionOf(7, [2, 3])));
    return app.picture(app.main);
  },

  async predict(browser) {
    const app = await openApp(browser, "pattern=toad&width=8&height=8&predict=true");
    await app.clickCells(8, [4, 2], [2, 3], [5, 3], [2, 4], [3, 4]);
    await app.press("Check my answer");
    await app.movePointerAway();
    return app.picture(app.main);
  },

  async identify(browser) {
    const app = await openApp(browser, "width=30&height=20&seed=7");
    await app.step(200);
    await app.press("Learn", "Identify", "Zoom out");
    await app.movePointerAway();
    return app.picture(app.main);
  },

  async compare(browser) {
    const link = "world=epidemic&preset=flatten-the-curve&seed=3";
    const app = await openApp(browser, link, windowOf(1380, 800));
    await app.step(24);
    await app.named("slider", "Transmission").fill("3");
    await app.step(150);
    await app.press(/^Compare/);
    await app.named("button", "Pause").waitFor();
    await app.named("button", "Play").waitFor();
    await app.press("Enlarge the chart");
    await app.movePointerAway();
    return app.picture(app.named("region", "Chart"));
  },

  async rumour(browser) {
    const tutorial = readFileSync(inRoot("docs", "guide", "invent-a-world.md"), "utf8");
    const wholeWorld = tutorial.match(/^world Rumour[^`]*/gm)?.at(-1) ?? "";
    const app = await openApp(browser, "world=workshop&seed=1", windowOf(1280, 680));
    await app.named("textbox", "Rules").fill(wholeWorld);
    await app.named("slider", "Patience").waitFor();
    await app.press("Start again");
    await app.step(50);
    await app.movePointerAway();
    return app.picture();
  },

  async experiment(browser) {
    const app = await openApp(browser, GLIDER, windowOf(1000, 900));
    await app.press("Menu", "Experiments", "Epidemic: cases against the share vaccinated");
    await app.named("button", "Cancel").waitFor();
    await app.named("button", "Cancel").waitFor({ state: "hidden" });
    return app.picture(app.dialog);
  },

  async "my-boards"(browser) {
    const app = await openApp(browser, GLIDER);
    await app.clickCells(12, [1, 1]);
    await app.press("Menu", "My boards");
    await app.named("textbox", "Name").fill("My first glider");
    return app.picture(app.dialog);
  },

  async "check-my-program"(browser) {
    const app = await openApp(browser, GLIDER, windowOf(1000, 900));
    await app.press("Learn", "Check my program");
    await app.named("textbox", "Starting board").fill(".....\n..#..\n...#.\n.###.\n.....");
    const updatedInPlace = ".....\n.....\n...#.\n..##.\n.....";
    await app.named("textbox", "What your program printed").fill(updatedInPlace);
    await app.press("Check");
    return app.picture(app.dialog);
  },
};
