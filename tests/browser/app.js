// Drives the page as a person would, by the names that they see.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { inflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export class App {
  /** `root` is the page, a frame or an element. */
  constructor(page, root = page) {
    this.page = page;
    this.root = root;
    this.board = root.getByRole("application", { name: "Board" });
    this.generation = this.named("status", "Generation");
    this.population = this.named("status", "Population");
    this.alert = root.getByRole("alert");
  }

  named(role, name) {
    return this.root.getByRole(role, { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.named("button", name).click();
  }

  async type(label, text) {
    const field = this.root.getByLabel(label, { exact: true });
    await field.fill(`${text}`);
    await field.press("Enter");
  }

  unfold(group) {
    return this.root.locator("summary", { hasText: group }).click();
  }

  async number(counter) {
    return Number(await counter.textContent());
  }

  async open(contents, name = "pattern.txt") {
    const chooser = this.page.waitForEvent("filechooser");
    await this.click("Open");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  async download(action) {
    const download = this.page.waitForEvent("download");
    await action();
    return readFileSync(await (await download).path());
  }

  async save(format) {
    await this.click("Save");
    const button = this.root
      .getByRole("dialog")
      .getByRole("button", { name: new RegExp(`^${format}`) });
    return `${await this.download(() => button.click())}`;
  }

  /** The live cells of a bounded Life board, as "x,y". */
  async liveCells() {
    const rows = (await this.save("CSV")).trim().split(/\r?\n/);
    return rows.flatMap((row, y) =>
      row.split(",").flatMap((cell, x) => (cell === "1" ? `${x},${y}` : [])),
    );
  }

  /** The box of what is painted on the canvas, in the page's pixels. */
  async paintedBox() {
    await this.nextFrame();
    const canvas = await this.board.boundingBox();
    const box = await this.board.evaluate((board) => {
      const { data, width, height } = board
        .getContext("2d")
        .getImageData(0, 0, board.width, board.height);
      const pixels = new Uint32Array(data.buffer);
      const isOpaque = (x, y) => pixels[y * width + x] >= 0xff000000;
      const box = { left: width, top: height, right: 0, bottom: 0 };
      for (let y = 0; y < height; y++) {
        let [left, right] = [0, width];
        while (left < width && !isOpaque(left, y)) left++;
        if (left === width) continue;
        while (!isOpaque(right - 1, y)) right--;
        box.left = Math.min(box.left, left);
        box.top = Math.min(box.top, y);
        box.right = Math.max(box.right, right);
        box.bottom = y + 1;
      }
      return Object.values(box).map((pixels) => pixels / devicePixelRatio);
    });
    return {
      x: canvas.x + box[0],
      y: canvas.y + box[1],
      width: box[2] - box[0],
      height: box[3] - box[1],
    };
  }

  /** A function from a cell to its middle on the page, for a board that is wholly in view. */
  async locator(columns = 20) {
    const { x, y, width } = await this.paintedBox();
    return (column, row) => [
      x + ((column + 0.5) * width) / columns,
      y + ((row + 0.5) * width) / columns,
    ];
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to);
    await this.page.mouse.up();
  }

  async colorAt(x, y) {
    await this.nextFrame();
    const box = await this.board.boundingBox();
    return this.board.evaluate(
      (board, [x, y]) => {
        const { data } = board
          .getContext("2d")
          .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1);
        return `#${[...data.slice(0, 3)].map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
      },
      [x - box.x, y - box.y],
    );
  }

  async picture() {
    await this.nextFrame();
    return this.board.evaluate((board) => board.toDataURL());
  }

  nextFrame() {
    return this.board.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
  }

  async expectAccessible() {
    if (!(await this.page.evaluate(() => "axe" in globalThis))) await this.page.evaluate(AXE);
    const violations = await this.page.evaluate(async () => {
      // Every rule still runs, but describing each element that passes would take longer.
      const { violations } = await globalThis.axe.run({ resultTypes: ["violations"] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
    });
    expect(violations).toEqual([]);
  }

  /** Loads the app anew, as a change of fragment alone would not. */
  async visit(link = "") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(link ? `/#${link}` : "/");
    await this.shown();
  }

  /** Keys, unlike clicks, would not wait for the page's first board. */
  shown() {
    return this.page
      .locator("#panel:not([hidden]), .embedded .transport")
      .waitFor({ state: "attached" });
  }
}

export async function newTab(context, address = "/") {
  const app = new App(await context.newPage());
  await app.page.goto(address);
  await app.shown();
  return app;
}

/** Toggles the next cells to the right. */
export async function draw(app, cells = 1) {
  for (let cell = 0; cell < cells; cell++) {
    await app.board.press("ArrowRight");
    await app.board.press("Enter");
  }
}

/** The generation at which a world's tab shows a new board. */
export async function openingStep(tab) {
  return (await tab.textContent()) === "Mandala" ? 100 : 0;
}

/** The lines of the scene that a shared link holds. */
export function sceneIn(link) {
  return `${inflateSync(Buffer.from(link.match(/scene=1\.([\w-]+)/)[1], "base64url"))}`;
}

export const test = base.extend({
  /** The app before any page is loaded. A test that uses it fails if the page logs an error. */
  blank: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new App(page));
    expect(errors).toEqual([]);
  },

  /** The same, open at its start. */
  app: async ({ blank: app, page }, use) => {
    await page.goto("/");
    await expect(app.generation).toHaveText("0");
    await use(app);
  },
});

export { expect };
