// The Experiments dialog: a plan, and the job that carries it out.

import { hireCrew } from "../core/crew.js";
import { catalogue, Universe } from "../core/engine.js";
import { button, byId, setText } from "./dom.js";
import { Findings } from "./findings.js";

/** @import { ExperimentOptions, ExperimentPlan, ExperimentVariable } from "../core/protocol.js" */
/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */
/** @import { OpenBoards } from "./worlds.js" */
/** @typedef {ExperimentOptions & { settings: ExperimentVariable[] }} Offer */

const TITLES = catalogue.worlds.filter((it) => it.has_experiments).map((it) => it.title);

/** @param {keyof ExperimentPlan} name */
const field = (name) => byId(`plan-${name}`, HTMLSelectElement);
/** @param {keyof ExperimentPlan} name */
const number = (name) => Number.parseFloat(field(name).value);

/**
 * @param {Player} player
 * @param {OpenBoards} boards
 */
export function mountExperiments(player, boards) {
  const findings = new Findings(player, boards);
  /**
   * A ready-made experiment's board. Without one, experiments take the settings on the page.
   * @type {Universe | undefined}
   */
  let readyBoard;
  /** @type {Offer | undefined} */
  let offer;
  let offeredWorld = "";
  let dismissCrew = () => {};

  /** @param {Universe} [board] */
  function baseOn(board) {
    readyBoard?.free();
    // The form was filled in for the ready-made board.
    if (readyBoard) offeredWorld = "";
    readyBoard = board;
    byId("own-plan").hidden = !board;
    const basis = board ?? player.universe;
    const { name, title, experiments, rules_text } = basis.ask("spec");
    offer =
      experiments && !basis.ask("status").is_infinite
        ? { ...experiments, settings: basis.ask("variables") }
        : undefined;
    byId("plan").hidden = byId("run-plan").hidden = !offer;
    const whose = board ? "the ready-made" : "your present";
    setText(
      byId("plan-basis"),
      offer
        ? `Each run starts from a random ${basis.width()}×${basis.height()} ${title} board with ${whose} settings. Your own board is left alone. Shares and chances run from 0 to 1.`
        : `For an experiment of your own, show a bounded board in one of these: ${TITLES.join(", ")}.`,
    );
    const world = `${name} ${rules_text?.hash}`;
    if (offer && (board || world !== offeredWorld)) fillForm(offer);
    offeredWorld = offer ? world : "";
  }

  function run() {
    const [setting, outcome] = [field("setting"), field("outcome")];
    const plan = {
      setting: setting.value,
      from: number("from"),
      to: number("to"),
      values: number("values"),
      seeds: number("seeds"),
      steps: number("steps"),
      outcome: outcome.value,
    };
    player.dispatch((universe) => {
      const lab = (readyBoard ?? universe).derive({ experiment: plan });
      player.cancelJob();
      dismissCrew();
      findings.begin(lab, setting.selectedOptions[0].text, outcome.selectedOptions[0].text);
      const ended = player.runExperiment(lab);
      dismissCrew = hireCrew(lab, plan);
      ended.finally(dismissCrew).then((isComplete) => findings.end(lab, isComplete));
    });
  }

  for (const ready of Universe.ask_static("ready_made_experiments")) {
    const onclick = () => {
      baseOn(Universe.from_link(ready.board));
      run();
    };
    byId("ready-made").append(button(ready.title, onclick));
  }
  byId("own-plan").onclick = () => baseOn(undefined);
  byId("experiments").addEventListener("opening", () => {
    const ready = readyBoard?.ask("spec");
    if (ready?.name !== player.spec.name || ready.rules_text?.hash !== player.spec.rules_text?.hash)
      baseOn(undefined);
  });
  byId("experiments").addEventListener("close", () => player.cancelJob());
  byId("run-plan").onclick = run;
  field("setting").onchange = () => {
    const { from, to } = offer?.settings[field("setting").selectedIndex] ?? {};
    [field("from").value, field("to").value] = [`${from}`, `${to}`];
  };
}

/** @param {Offer} offer */
function fillForm({ settings, outcomes, ready_made: { plan } }) {
  field("setting").replaceChildren(...settings.map(({ name, label }) => new Option(label, name)));
  field("outcome").replaceChildren(...outcomes.map(({ name, label }) => new Option(label, name)));
  for (const [name, value] of Object.entries(plan)) {
    field(/** @type {keyof ExperimentPlan} */ (name)).value = `${value}`;
  }
}
