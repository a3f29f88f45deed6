// How the positions of a slider stand for the values of its setting.

import type { SettingKind, Speeds } from "../../shim/protocol.js";
import { formatPercent, toPercent } from "../common/index.js";

export interface SliderScale {
  min: number;
  max: number;
  step: number;
  position: number;
  /** The present value, in words. */
  reading: string;
  /** The labels at the two ends. */
  ends: string[];
  valueAt(position: number): number;
}

type SliderKind = Extract<SettingKind, { type: "slider" | "range" | "share" }>;

export function settingScale(kind: SliderKind, value: number): SliderScale {
  if (kind.type === "share") return shareScale(kind.slider_max, value);
  const { min, max } = kind;
  const format = kind.type === "range" && kind.is_percent ? formatPercent : String;
  return {
    min,
    max,
    step: kind.type === "range" ? kind.step : 1,
    position: value,
    reading: format(value),
    ends: [format(min), format(max)],
    valueAt: (position) => position,
  };
}

function shareScale(maxShare: number, share: number): SliderScale {
  const max = toPercent(maxShare);
  return {
    min: 0,
    max,
    step: max > 40 ? 1 : 0.1,
    position: toPercent(share),
    reading: formatPercent(share),
    ends: [formatPercent(0), formatPercent(maxShare)],
    valueAt: (percent) => Number((percent / 100).toPrecision(6)),
  };
}

export function speedScale({ stops, position, reading, ends }: Speeds): SliderScale {
  const valueAt = (stop: number) => stops[stop][0];
  return { min: 0, max: stops.length - 1, step: 1, position, reading, ends, valueAt };
}
