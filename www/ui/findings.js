// An experiment's results: a plot and a list of its runs, any of which can be opened.

import { closeDialogs } from "./dialogs.js";
import { byId, element, setText } from "./dom.js";
import { download } from "./download.js";
import { Plot } from "./plot.js";

/** @import uPlot from "uplot" */
/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { OpenBoards } from "./worlds.js" */
/** @typedef {{ value: number, seed: number, height: number, hasEnded: boolean, label: string, description: string }} Run */

const ON_DARK = {
  color: "#5eead4",
  unendedColor: "#fbbf24",
  background: "#05090f",
  ink: "#ffffff",
};
const ON_LIGHT = {
  color: "#0b7568",
  unendedColor: "#b45309",
  background: "#ffffff",
  ink: "#000000",
};
const REFRESH_MS = 150;
const CLICK_REACH_PIXELS = 24;
const UNENDED_HELP =
  "They are the triangles, and a value that has one has no mean. Try a higher step limit.";

export class Findings {
  #player;
  #boards;
  /** @type {Universe | undefined} */
  #experiment;
  /** @type {Plot | undefined} */
  #plot;
  /** @type {Run[]} */
  #runs = [];
  #setting = "";
  #shownAt = 0;
  #unendedNote = element("p", { className: "help", hidden: true });

  /**
   * @param {Player} player
   * @param {OpenBoards} boards
   */
  constructor(player, boards) {
    this.#player = player;
    this.#boards = boards;
    byId("findings-plot").after(this.#unendedNote);
    player.on("job", () => {
      const isDue = performance.now() - this.#shownAt > REFRESH_MS;
      if (isDue && this.#experiment?.ask("progress")) this.#plotSamples();
    });
    byId("open-run").onclick = () =>
      this.#open(this.#runs[byId("runs", HTMLSelectElement).selectedIndex]);
    byId("runs-csv").onclick = () =>
      download(
        player,
        new Blob([this.#experiment?.ask("experiment_csv") ?? ""]),
        "lifetank-experiment.csv",
      );
  }

  /**
   * @param {Universe} experiment whose task it is. It is freed when the next begins.
   * @param {string} setting
   * @param {string} outcome
   */
  begin(experiment, setting, outcome) {
    this.#experiment?.free();
    this.#experiment = experiment;
    this.#setting = setting;
    byId("findings").hidden = false;
    byId("runs").replaceChildren();
    offerRuns(false);
    setText(byId("findings-title"), `${outcome} against ${setting.toLowerCase()}`);

    const { color, unendedColor, ...backdrop } = this.#player.isDark ? ON_DARK : ON_LIGHT;
    const edge = { width: 0, points: { show: false } };
    this.#plot?.destroy();
    this.#plot = new Plot(
      byId("findings-plot"),
      backdrop,
      [{ stroke: color, width: 2, points: { show: false } }, edge, edge, edge],
      {
        bands: [{ series: [2, 3], fill: `${color}30` }],
        hooks: {
          draw: [
            (chart) => this.#paintRuns(chart, color, unendedColor),
            (chart) => paintLoneMeans(chart, color),
          ],
          init: [
            (chart) => chart.root.addEventListener("click", (event) => this.#pick(chart, event)),
          ],
        },
      },
    );
    this.#plotSamples();
    byId("findings").scrollIntoView({ block: "nearest" });
  }

  /**
   * Lists the runs too, which is too slow to do while they come in.
   * @param {Universe} experiment
   * @param {boolean} isComplete
   */
  end(experiment, isComplete) {
    if (experiment !== this.#experiment) return;
    const groups = this.#plotSamples().map(({ value, value_label, summary }) =>
      element(
        "optgroup",
        { label: `${this.#setting} ${value_label}: ${summary}` },
        ...this.#runs.filter((run) => run.value === value).map((run) => new Option(run.label)),
      ),
    );
    byId("runs").replaceChildren(...groups.filter((group) => group.hasChildNodes()));
    offerRuns(this.#runs.length > 0);
    if (!isComplete) byId("findings-title").append(` (stopped; runs done: ${this.#runs.length})`);
  }

  #plotSamples() {
    this.#shownAt = performance.now();
    const samples = this.#experiment?.ask("samples") ?? [];
    const unended = this.#experiment?.ask("unended_runs");
    const limit = unended?.step_limit ?? 0;
    this.#unendedNote.hidden = !unended;
    setText(this.#unendedNote, unended ? `${unended.sentence} ${UNENDED_HELP}` : "");
    this.#runs = samples.flatMap(({ value, runs, value_label, run_labels }) =>
      runs.map((result, index) => ({
        value,
        seed: index + 1,
        height: result ?? limit,
        hasEnded: result !== null,
        label: `${this.#setting} ${value_label}, seed ${index + 1}: ${run_labels[index]}`,
        description: `This is the run with ${this.#setting.toLowerCase()} ${value_label} and seed ${index + 1}, ${result === null ? "which had" : "whose result was"} ${run_labels[index]}. Press Play to watch it.`,
      })),
    );
    const offMean = [0, 1, -1].map((spreads) =>
      samples.map(({ mean, spread }) => (mean === null ? null : mean + spreads * (spread ?? 0))),
    );
    // Never drawn: it keeps the highest dot on the scale.
    const highest = samples.map(({ runs }) => Math.max(0, ...runs.map((run) => run ?? limit)));
    this.#plot?.show([samples.map(({ value }) => value), ...offMean, highest]);
    return samples;
  }

  /**
   * @param {uPlot} chart
   * @param {string} color
   * @param {string} unendedColor
   */
  #paintRuns(chart, color, unendedColor) {
    const { ctx } = chart;
    const radius = 3 * devicePixelRatio;
    for (const { value, height, hasEnded } of this.#runs) {
      const [x, y] = [chart.valToPos(value, "x", true), chart.valToPos(height, "y", true)];
      ctx.fillStyle = hasEnded ? `${color}88` : unendedColor;
      ctx.beginPath();
      if (hasEnded) {
        ctx.arc(x, y, radius, 0, 2 * Math.PI);
      } else {
        // It stands on the step limit and points up, where the run's true length lies.
        ctx.moveTo(x - 2 * radius, y);
        ctx.lineTo(x + 2 * radius, y);
        ctx.lineTo(x, y - 3.5 * radius);
      }
      ctx.fill();
    }
  }

  /**
   * @param {uPlot} chart
   * @param {MouseEvent} event
   */
  #pick(chart, { clientX, clientY }) {
    const { left, top } = chart.over.getBoundingClientRect();
    const distances = this.#runs.map(({ value, height }) =>
      Math.hypot(
        left + chart.valToPos(value, "x") - clientX,
        top + chart.valToPos(height, "y") - clientY,
      ),
    );
    this.#open(this.#runs[distances.indexOf(Math.min(CLICK_REACH_PIXELS, ...distances))]);
  }

  /** @param {Run | undefined} run */
  async #open(run) {
    if (!run || !this.#experiment) return;
    closeDialogs();
    if (!(await this.#boards.open(this.#experiment.derive({ trial: run })))) return;
    this.#player.notices.showNews(run.description);
  }
}

/**
 * A mean with no mean beside it has no line to lie on, so it gets a dash.
 * @param {uPlot} chart
 * @param {string} color
 */
function paintLoneMeans(chart, color) {
  const [values, means = []] = chart.data;
  const [reach, thickness] = [8 * devicePixelRatio, 2 * devicePixelRatio];
  /** @param {number} index */
  const hasMean = (index) => typeof means[index] === "number";
  chart.ctx.fillStyle = color;
  means.forEach((mean, index) => {
    if (typeof mean !== "number" || hasMean(index - 1) || hasMean(index + 1)) return;
    const [x, y] = [chart.valToPos(values[index], "x", true), chart.valToPos(mean, "y", true)];
    chart.ctx.fillRect(x - reach, y - thickness / 2, 2 * reach, thickness);
  });
}

/** @param {boolean} areListed */
function offerRuns(areListed) {
  for (const id of ["runs", "open-run"]) byId(id).toggleAttribute("disabled", !areListed);
}
