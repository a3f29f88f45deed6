// What is typed into Check my program, and the request that it makes.

import { signal } from "@preact/signals";
import type { Answers, CheckRequest, DistinguishingBoard, Edges } from "../../shim/protocol.js";

const [WALLS, WRAP, INFINITE] = ["Walls", "Wrap around", "None (infinite)"];
export const EDGES: Record<string, Edges | null> = {
  [WALLS]: "walls",
  [WRAP]: "wrap",
  [INFINITE]: null,
};

/** The rule and the edges of the board on the page. */
export type BoardRule = [rule: string, wraps: boolean];

export class CheckerFields {
  readonly start = signal("");
  readonly output = signal("");
  readonly steps = signal("1");
  readonly rule = signal("");
  readonly edges = signal(WALLS);
  /** The fields, in the order in which they are stored. */
  #all = [this.start, this.output, this.steps, this.rule, this.edges];
  /** The board's rule when it was last copied into the fields. */
  #takenRule = "";

  /** `stored` is an earlier `toStored()`, or empty. */
  constructor(stored: string) {
    if (!stored) return;
    const { values, takenRule } = JSON.parse(stored);
    for (const [index, field] of this.#all.entries()) field.value = values[index];
    this.#takenRule = takenRule;
  }

  toStored(): string {
    const values = this.#all.map((field) => field.value);
    return JSON.stringify({ values, takenRule: this.#takenRule });
  }

  hasTaken(boardRule: BoardRule): boolean {
    return this.#takenRule === `${boardRule}`;
  }

  takeRule(boardRule: BoardRule): void {
    const [rule, wraps] = boardRule;
    this.rule.value = rule;
    this.edges.value = wraps ? WRAP : WALLS;
    this.#takenRule = `${boardRule}`;
  }

  startFrom({ text, steps }: DistinguishingBoard): void {
    this.start.value = text;
    this.output.value = "";
    this.steps.value = `${steps}`;
    if (this.edges.value === INFINITE) this.edges.value = WALLS;
  }

  ruleAndEdges(): { rule: string; edges: Edges | null } {
    return { rule: this.rule.value, edges: EDGES[this.edges.value] };
  }

  request(answers: Answers): CheckRequest {
    const encoder = new TextEncoder();
    return {
      start: encoder.encode(this.start.value),
      output: encoder.encode(this.output.value),
      steps: Number.parseFloat(this.steps.value),
      ...this.ruleAndEdges(),
      answers,
    };
  }
}
