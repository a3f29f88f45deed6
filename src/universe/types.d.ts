export type WorldName = "life" | "outbreak" | "epidemic" | "mandala";
export type ZoneName = "dead" | "rehab" | "quarantine" | "hospital";
export type FormatName = "rle" | "cells" | "life106" | "csv" | "scene" | "mc";
export type Value = number | boolean | string;

/** @internal */
export interface Spec {
  name: WorldName;
  title: string;
  settings: Setting[];
  states: string[];
  synopsis: string;
  app_settings: string;
  has_patterns: boolean;
  has_slideshow: boolean;
  experiments?: Experiments;
  zone_kinds: ZoneKind[];
  presets: { name: string; help: string }[];
  lines: { label: string; byte: number }[];
}

/** @internal */
export interface Setting<K = Kind> {
  name: string;
  label: string;
  help: string;
  group: { title: string; place: string; is_open_at_first: boolean; has_defaults: boolean };
  effect: "display" | "step" | "board" | "restart" | "start";
  kind: K;
}

/** @internal */
export type Kind =
  | { type: "field"; min: number; max: number; default: number }
  | { type: "slider"; min: number; max: number; default: number }
  | { type: "share"; default: number; reach: number }
  | { type: "rate"; min: number; max: number; default: number; stops: number[] }
  | { type: "switch"; default: boolean }
  | { type: "choice"; choices: [value: string, label: string][]; default: string }
  | { type: "oneof"; numbers: number[]; default: number }
  | { type: "counts"; max: number; default: string }
  | { type: "rule"; presets: [name: string, notation: string][] }
  | { type: "color" };

/** @internal */
export interface About {
  name: string;
  comments: string[];
}

/** @internal */
export interface Look {
  background: string;
  grid?: string;
  ink: string;
  is_boundless: boolean;
  swatches: Swatch[];
  legend: { label: string; bytes: number[]; ends?: [number, number] }[];
}

/** @internal */
export interface Swatch {
  color: string;
  shape: string;
}

/** @internal */
export interface PixelRect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** @internal */
export interface Frame {
  columns: number;
  rows: number;
  cells: PixelRect;
  stagger: number;
  board?: PixelRect;
  cursor?: PixelRect;
  marks: Mark[];
  outline?: { bounds: PixelRect; preview: PixelRect[] };
  zones: { kind: ZoneKind; bounds: PixelRect; has_handles: boolean }[];
}

/** @internal */
export interface ToolStatus {
  is_selecting: boolean;
  has_selection: boolean;
  has_stamp: boolean;
  summary?: string;
}

/** @internal */
export interface Card {
  name: string;
  alias?: string;
  kind: string;
  claim: string;
  sentence: string;
  credit?: string;
  rule?: string;
  bounds: { left: number; top: number; width: number; height: number };
  path: string;
}

/** @internal */
export interface ZoneKind {
  name: ZoneName;
  label: string;
  color: string;
  is_dashed: boolean;
}

/** @internal */
export interface Zone {
  kind: number;
  centre: { x: number; y: number };
  radius: number;
}

/** @internal */
export interface Chart {
  generations: number[];
  lines: { name: string; values: number[]; highest: number; predicted?: number[] }[];
  changes: { generation: number; subject: string; value: string }[];
}

/** @internal */
export interface Report {
  title: string;
  columns: string[];
  rows: string[][];
}

/** @internal */
export interface Plan {
  setting: string;
  from: number;
  to: number;
  values: number;
  seeds: number;
  steps: number;
  outcome: string;
}

/** @internal */
export type Variable = { name: string; label: string; from: number; to: number };

/** @internal */
export interface Experiments {
  outcomes: { name: string; label: string }[];
  ready_made: { title: string; board: string; plan: Plan };
}

/** @internal */
export interface Sample {
  value: number;
  runs: number[];
  mean?: number;
  spread: number;
}

/** @internal */
export type MarkKind =
  | "count"
  | "birth"
  | "lonely"
  | "crowded"
  | "death"
  | "neighbour"
  | "pointed"
  | "guess"
  | "right"
  | "missed"
  | "wrong"
  | "object";

/** @internal */
export interface Mark {
  bounds: PixelRect;
  kind: MarkKind;
  text: string;
  is_alive: boolean;
}

/** @internal */
export interface Lesson {
  pointed?: string;
  sentences: string[];
  groups: string[];
  singled_out?: number;
  legend: MarkKind[];
  is_checked: boolean;
}

/** @internal */
export interface Verdict {
  is_right: boolean;
  summary: string;
  notes: string[];
  diagnosis: string;
  advice: string[];
  telling_board?: string;
  picture: number[];
  columns: number;
}
