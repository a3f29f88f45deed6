// Drives a notebook in JupyterLab.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, expect } from "./app.js";

export class Notebook {
  constructor(page, lab, name) {
    Object.assign(this, { page, lab, name, file: join(lab.folder, name) });
    this.cells = page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell");
  }

  write(sources) {
    const blank = { cell_type: "code", metadata: {}, outputs: [], execution_count: null };
    const cells = sources.map((source, index) => ({ ...blank, id: `cell-${index}`, source }));
    const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
    writeFileSync(this.file, JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }));
  }

  async open() {
    await this.page.goto(this.lab.addressOf(this.name));
    await this.cells.first().waitFor();
    await this.page.evaluate(() => jupyterapp.shell.currentWidget.sessionContext.ready);
  }

  /** Selects a cell, and waits for one of the commands in JupyterLab's menus. */
  command(name, index = 0) {
    const execute = async ([name, index]) => {
      jupyterapp.shell.currentWidget.content.activeCellIndex = index;
      await jupyterapp.commands.execute(name);
    };
    return this.page.evaluate(execute, [name, index]);
  }

  setTheme(theme) {
    const change = (theme) => jupyterapp.commands.execute("apputils:change-theme", { theme });
    return this.page.evaluate(change, theme);
  }

  restartKernel() {
    return this.page.evaluate(() => jupyterapp.shell.currentWidget.sessionContext.restartKernel());
  }

  /** Scrolls to a cell, and returns its player once that has a board. */
  async player(index) {
    await this.page.evaluate(
      (index) => jupyterapp.shell.currentWidget.content.scrollToItem(index, "start"),
      index,
    );
    const cell = this.cells.and(this.page.locator(`[data-windowed-list-index="${index}"]`));
    const player = new App(this.page, cell.locator("life-tank"));
    await expect(player.board).toBeVisible();
    return player;
  }

  /** Saves the notebook, and returns the indices of the cells that hold the player's script. */
  async savedScripts() {
    await this.page.evaluate(() => jupyterapp.shell.currentWidget.context.save());
    const { cells } = JSON.parse(readFileSync(this.file, "utf8"));
    return cells.flatMap((cell, index) => (JSON.stringify(cell).length > 500_000 ? index : []));
  }
}
