// What the Experiments dialog keeps while it is closed: its form, and the latest experiment.

import { signal } from "@preact/signals";
import type { Universe } from "../../core/engine.js";
import type { Player } from "../../core/player.js";
import type { ExperimentForm, ExperimentPlan } from "../../shim/protocol.js";
import { Experiment } from "./experiment.js";

class ExperimentPlanner {
  readonly form = signal<ExperimentForm | undefined>();
  /** The text of each field of the plan. */
  readonly fields = {
    setting: signal(""),
    from: signal(""),
    to: signal(""),
    values: signal(""),
    seeds: signal(""),
    steps: signal(""),
    outcome: signal(""),
  } satisfies Record<keyof ExperimentPlan, unknown>;
  /** A ready-made experiment's board. Without one, experiments take the settings on the page. */
  readonly readyMadeBoard = signal<Universe | undefined>();
  readonly experiment = signal<Experiment | undefined>();

  /** Called as the dialog opens. A ready-made board is kept while its world is on the page. */
  followBoard(player: Player): void {
    const { world } = player.ask({ experiment_form: { is_ready_made: false } });
    if (!this.readyMadeBoard.value || world !== this.form.value?.world) this.baseOn(player);
  }

  /** Takes over `readyMade`. What was typed stays only if the form is still for the same world. */
  baseOn(player: Player, readyMade?: Universe): void {
    const [oldForm, oldBoard] = [this.form.value, this.readyMadeBoard.value];
    const board = readyMade ?? player.universe;
    const form = board.ask({ experiment_form: { is_ready_made: readyMade !== undefined } });
    const keepsPlan = !readyMade && !oldBoard && oldForm?.choices && oldForm.world === form.world;
    if (form.choices && !keepsPlan) this.fill(form.choices.plan);
    this.form.value = form;
    this.readyMadeBoard.value = readyMade;
    oldBoard?.free();
  }

  fill(plan: Partial<ExperimentPlan>): void {
    for (const [name, value] of Object.entries(plan))
      this.fields[name as keyof ExperimentPlan].value = `${value}`;
  }

  run({ dispatch, notices }: Player): void {
    dispatch(
      (universe) => {
        const board = this.readyMadeBoard.value ?? universe;
        const experiment = new Experiment(board, this.#plan(), notices);
        this.experiment.value?.free();
        this.experiment.value = experiment;
      },
      { task: "cancel" },
      { player: "pause" },
    );
  }

  #plan(): ExperimentPlan {
    const number = (name: keyof ExperimentPlan) => Number.parseFloat(this.fields[name].value);
    return {
      setting: this.fields.setting.value,
      from: number("from"),
      to: number("to"),
      values: number("values"),
      seeds: number("seeds"),
      steps: number("steps"),
      outcome: this.fields.outcome.value,
    };
  }
}

export const planner = new ExperimentPlanner();
