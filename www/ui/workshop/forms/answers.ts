// What the forms' fields have in common, and how their answers are written in a line.

import type { Signal } from "@preact/signals";

/** The props of an `InputField` for a number, and for a word of the language. */
export const NUMBER = { type: "number", step: "any" } as const;
export const WORD = { type: "text", autocapitalize: "off", spellcheck: false } as const;

const COLORS = ["#ef476f", "#06d6a0", "#4aa3ff", "#ff9f1c", "#b388ff", "#f1f5f9"];

/** The colours are offered in turn, so that a new state or zone differs from the last. */
export function suggestedColor(index: number): string {
  return COLORS[index % COLORS.length];
}

/** A missing name gets a placeholder, or else the line's next word would be read as the name. */
export function asName(answer: Signal<string>): string {
  return answer.value.trim().replace(/\s+/g, "_") || "…";
}

export function asNumber(answer: Signal<string>): string {
  return answer.value || "0";
}
