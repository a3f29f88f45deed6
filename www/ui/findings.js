// An experiment's results: a plot and a list of its runs, any of which can be opened.

import { closeDialogs } from "./dialogs.js";
import { byId, element, setText } from "./dom.js";
import { download } from "./download.js";
import { Plot } from "./plot.js";

/** @import uPlot from "uplot" */
/** @import { Universe } from "../../dist/lifetank.js" */
/** @import { Player } from "../core/player.js" */
/** @import { Worlds } from "./worlds.js" */
/** @typedef {{ value: number, seed: number, result: number }} Run */

const ON_DARK = { color: "#5eead4", background: "#05090f", ink: "#ffffff" };
const ON_LIGHT = { color: "#0b7568", background: "#ffffff", ink: "#000000" };
const REFRESH_MS = 150;
const CLICK_REACH_PIXELS = 24;

/** @type {Intl.NumberFormat | undefined} a page's first is slow to make */
let format;

/** @param {number} number */
function brief(number) {
  format ??= new Intl.NumberFormat("en", { maximumFractionDigits: 4 });
  return format.format(number);
}

export class Findings {
  #player;
  #worlds;
  /** @type {Universe | undefined} */
  #experiment;
  /** @type {Plot | undefined} */
  #plot;
  /** @type {Run[]} */
  #runs = [];
  #setting = "";
  #shownAt = 0;

  /**
   * @param {Player} player
   * @param {Worlds} worlds
   */
  constructor(player, worlds) {
    this.#player = player;
    this.#worlds = worlds;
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

    const { color, ...backdrop } = this.#player.isDark ? ON_DARK : ON_LIGHT;
    const edge = { width: 0, points: { show: false } };
    this.#plot?.destroy();
    this.#plot = new Plot(
      byId("findings-plot"),
      backdrop,
      [{ stroke: color, width: 2, points: { show: false } }, edge, edge, edge],
      {
        bands: [{ series: [2, 3], fill: `${color}30` }],
        hooks: {
          draw: [(chart) => this.#paintRuns(chart, color)],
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
    const groups = this.#plotSamples().map(({ value, runs, mean, spread }) =>
      element(
        "optgroup",
        { label: `${this.#setting} ${brief(value)}: mean ${brief(mean ?? 0)} ± ${brief(spread)}` },
        ...runs.map(
          (result, index) =>
            new Option(`${this.#setting} ${brief(value)}, seed ${index + 1}: ${brief(result)}`),
        ),
      ),
    );
    byId("runs").replaceChildren(...groups.filter((group) => group.hasChildNodes()));
    offerRuns(this.#runs.length > 0);
    if (!isComplete) byId("findings-title").append(` (stopped; runs done: ${this.#runs.length})`);
  }

  #plotSamples() {
    this.#shownAt = performance.now();
    const samples = this.#experiment?.ask("samples") ?? [];
    this.#runs = samples.flatMap(({ value, runs }) =>
      runs.map((result, index) => ({ value, seed: index + 1, result })),
    );
    const offMean = [0, 1, -1].map((spreads) =>
      samples.map(({ mean, spread }) => (mean === null ? null : mean + spreads * spread)),
    );
    // Never drawn: it keeps the highest dot on the scale.
    const highest = samples.map(({ runs }) => Math.max(0, ...runs));
    this.#plot?.show([samples.map(({ value }) => value), ...offMean, highest]);
    return samples;
  }

  /**
   * @param {uPlot} chart
   * @param {string} color
   */
  #paintRuns(chart, color) {
    const { ctx } = chart;
    ctx.fillStyle = `${color}88`;
    for (const { value, result } of this.#runs) {
      const [x, y] = [chart.valToPos(value, "x", true), chart.valToPos(result, "y", true)];
      ctx.beginPath();
      ctx.arc(x, y, 3 * devicePixelRatio, 0, 2 * Math.PI);
      ctx.fill();
    }
  }

  /**
   * @param {uPlot} chart
   * @param {MouseEvent} event
   */
  #pick(chart, { clientX, clientY }) {
    const { left, top } = chart.over.getBoundingClientRect();
    const distances = this.#runs.map(({ value, result }) =>
      Math.hypot(
        left + chart.valToPos(value, "x") - clientX,
        top + chart.valToPos(result, "y") - clientY,
      ),
    );
    this.#open(this.#runs[distances.indexOf(Math.min(CLICK_REACH_PIXELS, ...distances))]);
  }

  /** @param {Run | undefined} run */
  async #open(run) {
    if (!run || !this.#experiment) return;
    closeDialogs();
    if (!(await this.#worlds.open(this.#experiment.derive({ trial: run })))) return;
    this.#player.emit(
      "news",
      `This is the run with ${this.#setting.toLowerCase()} ${brief(run.value)} and seed ${run.seed}, whose result was ${brief(run.result)}. Press Play to watch it.`,
    );
  }
}

/** @param {boolean} areListed */
function offerRuns(areListed) {
  for (const id of ["runs", "open-run"]) byId(id).toggleAttribute("disabled", !areListed);
}
