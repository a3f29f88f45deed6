export type WorldName = "life" | "outbreak" | "epidemic" | "mandala";
export type ZoneName = "dead" | "rehab" | "quarantine" | "hospital";
export type FormatName = "rle" | "cells" | "life106" | "csv" | "scene" | "mc";
export type Value = number | boolean | string;
