export type WorldName = "life" | "outbreak" | "epidemic" | "mandala" | "workshop";
/** A Workshop world names its own. */
export type ZoneName = "dead" | "rehab" | "quarantine" | "hospital" | (string & {});
export type FormatName = "rle" | "cells" | "life106" | "csv" | "scene" | "mc" | "rules";
export type Value = number | boolean | string;
