// The Python package in a real JupyterLab.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withJupyterLab } from "../../scripts/lib/jupyter-lab.js";
import { programIn, run } from "../../scripts/lib/programs.js";
import { findPython, installWheel, NO_PYTHON } from "../../scripts/lib/python.js";
import { App, expect, test } from "./app.js";
import { Notebook } from "./notebook.js";

/** Cell n shows a board at generation n. */
const CELLS = [
  "import lifetank\n\ndef board(steps):\n  it = lifetank.Universe(seed=1)\n  it.step(steps)\n  return it",
  ...Array.from({ length: 20 }, (_, index) => `board(${index + 1})`),
];

test("a notebook's boards stay live, on one copy of the script @long", async ({ page }) => {
  test.skip(!findPython() && !process.env.CI, NO_PYTHON);
  // The first run installs JupyterLab and builds the wheel.
  test.setTimeout(1_800_000);
  const tools = installWheel();
  const isOtherHost = ({ protocol, hostname }) => protocol !== "file:" && hostname !== "127.0.0.1";
  await page.route(isOtherHost, (route) => route.abort());

  await withJupyterLab(tools, async (lab) => {
    const notebook = new Notebook(page, lab, "boards.ipynb");
    notebook.write(CELLS);
    await notebook.open();

    await test.step("twenty boards make a small file", async () => {
      await notebook.command("notebook:run-all-cells");
      await expect((await notebook.player(20)).generation).toHaveText("20");
      expect(await notebook.savedScripts()).toEqual([1]);
      expect(statSync(notebook.file).size).toBeLessThan(4_000_000);
    });

    await test.step("the player has the keys, and follows the theme", async () => {
      const { board, generation, root } = await notebook.player(2);
      await board.click();
      for (const key of ["x", "d", "d", "ArrowDown", "Space"]) await page.keyboard.press(key);
      await expect(generation).not.toHaveText("2");
      await expect(board).toBeFocused();
      await expect(notebook.cells.nth(2)).toContainText("board(2)");
      await expect(root.locator(".tank")).toHaveAttribute("data-theme", "light");
      await notebook.setTheme("JupyterLab Dark");
      await expect(root.locator(".tank")).toHaveAttribute("data-theme", "dark");
    });

    await test.step("the keys that save, run a cell and leave still reach the notebook", async () => {
      const { board, root } = await notebook.player(3);
      await board.click();
      const saved = page.waitForRequest((it) => it.method() === "PUT" && /contents/.test(it.url()));
      await page.keyboard.press("ControlOrMeta+s");
      await saved;
      await board.click();
      await page.keyboard.press("Escape");
      await expect(notebook.cells.nth(3)).toBeFocused();
      await root.getByRole("button", { name: "Play" }).click();
      await page.keyboard.press("Shift+Enter");
      await expect(notebook.cells.nth(4)).toContainClass("jp-mod-active");
    });

    await test.step("one cell has the script, after a run, a restart or a deletion", async () => {
      await notebook.command("notebook:run-cell", 1);
      expect(await notebook.savedScripts()).toEqual([1]);
      await notebook.restartKernel();
      for (const index of [0, 5]) await notebook.command("notebook:run-cell", index);
      expect(await notebook.savedScripts()).toEqual([1]);
      await notebook.command("notebook:delete-cell", 1);
      await notebook.command("notebook:run-cell", 3);
      expect(await notebook.savedScripts()).toEqual([3]);
    });

    await test.step("an export to HTML plays", async () => {
      const words = ["--to=html", "--log-level=ERROR", notebook.file];
      run(programIn(tools, "jupyter-nbconvert"), words, { env: lab.env });
      await page.goto(`${pathToFileURL(join(lab.folder, "boards.html"))}`);
      const first = new App(page, page.locator("life-tank").first());
      await first.click("Step");
      await expect(first.generation).toHaveText("3");
    });

    await test.step("the boards play after the script's cell is cleared", async () => {
      await notebook.open();
      await notebook.command("notebook:clear-cell-output", 3);
      expect(await notebook.savedScripts()).toEqual([]);
      await notebook.open();
      await expect((await notebook.player(19)).generation).toHaveText("20");
    });

    await test.step("a notebook that is not trusted shows pictures", async () => {
      const copy = new Notebook(page, lab, "copy.ipynb");
      writeFileSync(copy.file, readFileSync(notebook.file, "utf8").replace("seed=1", "seed=2"));
      await copy.open();
      const still = copy.cells.getByRole("img", { name: "Life at generation 2", exact: true });
      await expect(still).toBeVisible();
      await expect(still).toHaveJSProperty("naturalWidth", 500);
    });
  });
});
