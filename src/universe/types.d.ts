export type WorldName = "life" | "outbreak" | "epidemic" | "mandala" | "workshop";
/** A kind of zone. A Workshop world declares its own kinds. */
export type ZoneName = "dead" | "rehab" | "quarantine" | "hospital" | (string & {});
export type FormatName = "rle" | "cells" | "life106" | "csv" | "scene" | "mc" | "rules";
export type Value = number | boolean | string;
export interface Question {
  /** The starting board, in any form that Lifetank opens. */
  start: string;
  /** What the program printed. */
  output: string;
  steps?: number;
  rule?: string;
  wrap?: boolean;
  /** The mark of a live cell, where the verdict would be unclear without it. */
  alive?: string;
  /** The board's size, where the start does not show it. */
  rows?: number;
  columns?: number;
}
export interface Checked {
  verdict: "right" | "wrong" | "unclear";
  missing: number;
  extra: number;
  mistakes: string[];
  notes: string[];
}
