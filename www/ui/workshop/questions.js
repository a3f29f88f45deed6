// What each of the editor's forms asks, and the lines that the answers make.

import { checkbox, element } from "../dom.js";

/** @import { Review } from "../../core/protocol.js" */
/** @typedef {{ rows: HTMLElement[], write: () => string[] }} Questions */

/** Offered in turn, so that a new state differs from the last. */
const COLORS = ["#ef476f", "#06d6a0", "#4aa3ff", "#ff9f1c", "#b388ff", "#f1f5f9"];

/** @satisfies {Record<string, (review: Review) => Questions>} */
export const FORMS = {
  state({ states }) {
    const [name, color, emoji] = [nameField(), colorField(states.length), textField()];
    const share = numberField("Starts on this % of the cells", 5);
    return {
      rows: [name.row, row(labelled("Colour", color), labelled("Emoji, if any", emoji)), share.row],
      write: () => [
        `state ${name.read()} ${color.value} ${emoji.value}`.trim(),
        ...(Number(share.read()) ? [`start ${name.read()} on ${share.read()}% of the cells`] : []),
      ],
    };
  },

  rule(review) {
    const { states, directions } = review;
    const subject = choice("Each", states, states.at(-1));
    const ways = ["randomly", "toward", "away from", ...directions, "anywhere"];
    const deed = choice("Does this", ["becomes", ...ways.map((way) => `moves ${way}`)]);
    const [next, seen] = [choice("New state", states), choice("The nearest", states)];
    const [reach, onto] = [numberField("Within", 5), choice("Onto", states)];
    const leaving = choice("Leaving", states);
    const [first, second] = [condition("When", review), condition("And", review)];
    const details = [row(seen.row, reach.row), row(onto.row, leaving.row)];
    return {
      rows: [row(subject.row, deed.row), next.row, ...details, first.row, second.row],
      write() {
        const [moves, looks] = [deed.read() !== "becomes", /toward|away/.test(deed.read())];
        [next.row.hidden, details[0].hidden, details[1].hidden] = [moves, !looks, !moves];
        second.row.hidden = !first.read();
        /** @type {(word: string, state: string) => string} */
        const unlessUsual = (word, state) =>
          moves && state !== states[0] ? `${word} ${state}` : "";
        const parts = [
          `${subject.read()} ${deed.read()}`,
          moves ? "" : next.read(),
          looks ? `${seen.read()} within ${reach.read()}` : "",
          unlessUsual("onto", onto.read()),
          unlessUsual("leaving", leaving.read()),
          first.read() && `if ${first.read()}`,
          first.read() && second.read() && `and ${second.read()}`,
        ];
        return [parts.filter(Boolean).join(" ")];
      },
    };
  },

  slider() {
    const name = nameField();
    const numbers = [numberField("Starts at", 50), numberField("From", 0), numberField("To", 100)];
    const { input: isPercent, root: unit } = checkbox("In percent, as for a chance");
    isPercent.checked = true;
    return {
      rows: [name.row, row(...numbers.map((number) => number.row)), unit],
      write() {
        const [value, from, to] = numbers.map(
          ({ read }) => read() + (isPercent.checked ? "%" : ""),
        );
        return [`slider ${name.read()} ${value} from ${from} to ${to}`];
      },
    };
  },

  zone({ zones, board }) {
    const [name, color] = [nameField(), colorField(zones.length + 2)];
    const [x, y] = board.map((side) => Math.floor(side / 2));
    const radius = numberField("Radius, in cells", Math.ceil(Math.min(x, y) / 3));
    const help = element(
      "p",
      { className: "help" },
      "It starts in the middle. Its brush moves it.",
    );
    return {
      rows: [name.row, row(labelled("Colour", color), radius.row), help],
      write: () => [`zone ${name.read()} ${color.value} at ${x}, ${y} radius ${radius.read()}`],
    };
  },
};

/**
 * @param {string} label
 * @param {Review} review
 */
function condition(label, { states, sliders, zones }) {
  const [count, counted] = [numberField("How many", 1), choice("Of", states, states.at(-1))];
  const [percent, steps] = [numberField("Chance, in %", 10), numberField("Steps", 5)];
  const neighbours = row(count.row, counted.row);
  /** @type {(sign: string) => () => string} */
  const compare = (sign) => () => `count(${counted.read()}) ${sign} ${count.read()}`;
  /** @typedef {[words: string, write: () => string, details?: HTMLElement]} Kind */
  /** @type {(words: string, text: string) => Kind} */
  const fixed = (words, text) => [words, () => text];
  /** @type {Kind[]} */
  const kinds = [
    fixed(label === "When" ? "always" : "nothing else", ""),
    ["it has at least … neighbours", compare(">="), neighbours],
    ["it has exactly … neighbours", compare("="), neighbours],
    ["it has at most … neighbours", compare("<="), neighbours],
    ["by a chance of …", () => `chance(${percent.read()}%)`, percent.row],
    ...sliders.map((name) => fixed(`by the chance on the slider ${name}`, `chance(${name})`)),
    ["it has lasted … steps", () => `age >= ${steps.read()}`, steps.row],
    ...zones.flatMap((name) =>
      ["in", "not in"].map((word) => fixed(`it is ${word} ${name}`, `${word} ${name}`)),
    ),
  ];
  const kind = choice(
    label,
    kinds.map(([words]) => words),
  );
  const allDetails = [neighbours, percent.row, steps.row];
  return {
    row: element("div", { className: "questions" }, kind.row, ...allDetails),
    read() {
      const [, write, details] = kinds.find(([words]) => words === kind.read()) ?? kinds[0];
      for (const part of allDetails) part.hidden = part !== details;
      return write();
    },
  };
}

/**
 * @param {string} label
 * @param {string[]} options
 * @param {string} [value]
 */
function choice(label, options, value = options[0]) {
  const select = element("select", { ariaLabel: label }, ...options.map((it) => new Option(it)));
  select.value = value;
  return { row: labelled(label, select), read: () => select.value };
}

function nameField() {
  const input = textField();
  // An empty name would let the next word pass for it.
  return {
    row: labelled("Name", input),
    read: () => input.value.trim().replace(/\s+/g, "_") || "…",
  };
}

/**
 * @param {string} label
 * @param {number} value
 */
function numberField(label, value) {
  const input = element("input", { type: "number", step: "any", value: `${value}` });
  return { row: labelled(label, input), read: () => input.value || "0" };
}

function textField() {
  return element("input", { type: "text", autocapitalize: "off", spellcheck: false });
}

/** @param {number} turn */
function colorField(turn) {
  return element("input", { type: "color", value: COLORS[turn % COLORS.length] });
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 */
function labelled(label, input) {
  return element("label", {}, label, input);
}

/** @param {HTMLElement[]} parts */
function row(...parts) {
  return element("div", { className: "pair" }, ...parts);
}
