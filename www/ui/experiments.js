// The Experiments dialog: a plan, and the job that carries it out.

import { specOf, specs, Universe } from "../core/engine.js";
import { button, byId, setText } from "./dom.js";
import { Findings } from "./findings.js";

/** @import { Experiments, Plan, Variable } from "../../dist/lifetank.js" */
/** @import { Player } from "../core/player.js" */
/** @import { Worlds } from "./worlds.js" */
/** @typedef {Experiments & { settings: Variable[] }} Offer */

const NUMBERS = /** @type {const} */ (["from", "to", "values", "seeds", "steps"]);

/** @param {keyof Plan} name */
const field = (name) => byId(`plan-${name}`, HTMLSelectElement);

/**
 * @param {Player} player
 * @param {Worlds} worlds
 */
export function mountExperiments(player, worlds) {
  const findings = new Findings(player, worlds);
  /**
   * A ready-made experiment's board. Without one, experiments take the settings on the page.
   * @type {Universe | undefined}
   */
  let readyBoard;
  /** @type {Offer | undefined} */
  let offer;
  let offeredWorld = "";

  /** @param {Universe} [board] */
  function baseOn(board) {
    readyBoard?.free();
    readyBoard = board;
    const basis = board ?? player.universe;
    const { name, title, experiments } = specOf(basis);
    offer =
      experiments && !basis.is_infinite()
        ? { ...experiments, settings: Universe.variables_in(name) }
        : undefined;
    byId("plan").hidden = byId("run-plan").hidden = !offer;
    const whose = board ? "the ready-made" : "your present";
    setText(
      byId("plan-basis"),
      offer
        ? `Each run starts from a random ${basis.width()}×${basis.height()} ${title} board with ${whose} settings. Your own board is left alone. Shares and chances run from 0 to 1.`
        : "For an experiment of your own, show Life on a bounded board, Outbreak or Epidemic.",
    );
    if (offer && (board || name !== offeredWorld)) fillForm(offer);
    offeredWorld = offer ? name : "";
  }

  function run() {
    player.touch((universe) => {
      const numbers = Float64Array.from(NUMBERS, (name) => Number.parseFloat(field(name).value));
      const [setting, outcome] = [field("setting"), field("outcome")];
      const experiment = (readyBoard ?? universe).experiment(setting.value, outcome.value, numbers);
      player.cancelJob();
      findings.begin(experiment, setting.selectedOptions[0].text, outcome.selectedOptions[0].text);
      const advance = () => {
        const share = experiment.run_slice();
        findings.refreshSoon();
        return share;
      };
      player
        .run({ label: "Running the experiment", advance })
        .then((isComplete) => findings.end(experiment, isComplete));
    });
  }

  for (const { experiments } of specs) {
    const ready = experiments?.ready_made;
    if (!ready) continue;
    const onclick = () => {
      baseOn(Universe.from_link(ready.board));
      run();
    };
    byId("ready-made").append(button(ready.title, onclick));
  }
  byId("experiments").addEventListener("opening", () => baseOn(undefined));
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
    field(/** @type {keyof Plan} */ (name)).value = `${value}`;
  }
}
