// Drives the built page by the roles and names that a user sees, and takes screenshots of it.
/// <reference lib="dom" />

import { inDist } from "../lib/paths.js";

/** @import { Browser, BrowserContextOptions, Locator, Page } from "@playwright/test" */
/** @import { Picture } from "./webp.js" */

/** The address that shows in the pictures. It is answered from dist/, and never fetched. */
const ADDRESS = "https://example.org/lifetank/";
/** The last steps are each painted, which gives a picture its trails. */
const PAINTED_STEPS = 10;
/** Long enough for the page to make its own small pictures. */
const SETTLING_MS = 1500;

/**
 * @param {number} width
 * @param {number} height
 * @returns {BrowserContextOptions}
 */
export const windowOf = (width, height) => ({ viewport: { width, height } });

/**
 * @param {Browser} browser
 * @param {string} link the part after `#`
 * @param {BrowserContextOptions} [device]
 */
export async function openApp(browser, link, device = windowOf(1000, 600)) {
  const page = await browser.newPage(device);
  await page.route("**", (route) =>
    route.request().url() === ADDRESS
      ? route.fulfill({ path: inDist("index.html") })
      : route.abort(),
  );
  await page.goto(link ? `${ADDRESS}#${link}` : ADDRESS);
  const app = new App(page);
  await app.board.waitFor();
  return app;
}

export class App {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.main = page.getByRole("main");
    this.dialog = page.getByRole("dialog").last();
    this.board = page.getByRole("application", { name: "Board" }).last();
  }

  /**
   * The last match is the one in the topmost dialog.
   * @param {Parameters<Page["getByRole"]>[0]} role
   * @param {string | RegExp} name
   */
  named(role, name) {
    return this.page.getByRole(role, { name, exact: true }).last();
  }

  /** @param {(string | RegExp)[]} buttons */
  async press(...buttons) {
    for (const name of buttons) await this.named("button", name).click();
  }

  /** @param {string} heading of a group of settings */
  unfold(heading) {
    return this.page.getByRole("complementary").getByText(heading, { exact: true }).click();
  }

  /** @param {number} steps */
  step(steps) {
    return this.named("button", "Step").evaluate(
      async (/** @type {HTMLElement} */ button, [steps, painted]) => {
        for (let left = steps; left > 0; left--) {
          button.click();
          if (left <= painted) await new Promise(requestAnimationFrame);
        }
      },
      [steps, PAINTED_STEPS],
    );
  }

  /**
   * Where a cell is on the page, for a square board that is fitted to the view.
   * @param {number} side of the board, in cells
   * @param {number[]} cell its column and row
   * @returns {Promise<[number, number]>}
   */
  async positionOf(side, [column, row]) {
    await this.page.waitForTimeout(100);
    const { x, y, width, height } = await boxOf(this.board);
    // The canvas is transparent around the board.
    const paintedShare = await this.board.evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
      const line = canvas.getContext("2d")?.getImageData(0, canvas.height >> 1, canvas.width, 1);
      const alphas = line?.data.filter((_, index) => index % 4 === 3) ?? [];
      return [...alphas].filter((alpha) => alpha === 255).length / canvas.width;
    });
    const offset = (/** @type {number} */ index) =>
      ((index + 0.5) / side - 0.5) * paintedShare * width;
    return [x + width / 2 + offset(column), y + height / 2 + offset(row)];
  }

  /**
   * @param {number} side of the board, in cells
   * @param {number[][]} cells
   */
  async clickCells(side, ...cells) {
    for (const cell of cells) await this.page.mouse.click(...(await this.positionOf(side, cell)));
  }

  /** Takes the pointer off the board, where it would light up a cell. */
  movePointerAway() {
    return this.page.mouse.move(0, 0);
  }

  /**
   * @param {Locator} [part] to crop to, in place of the whole window
   * @param {number} [margin] beside the part, in pixels
   * @returns {Promise<Picture>}
   */
  async picture(part, margin = 0) {
    await this.page.waitForTimeout(SETTLING_MS);
    const box = part && (await boxOf(part));
    const clip = box && { ...box, x: box.x - margin, width: box.width + 2 * margin };
    return { pngs: [await this.page.screenshot({ clip })] };
  }
}

/** @param {Locator} locator */
async function boxOf(locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not visible`);
  return box;
}
