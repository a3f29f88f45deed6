// The lines of a run's chart, each with its label, its colour, and whether the user wants it shown.

import { signal } from "@preact/signals";
import type { ChartLine } from "../../shim/protocol.js";
import { perPlayer, usePlayer } from "../common/index.js";

export const PREDICTED_DASH = [1, 4];

export interface Line extends ChartLine {
  label: string;
  color: string;
  /** The same line in the run that this one is compared with. */
  earlier: ChartLine | undefined;
  isShown: boolean;
  setShown(isShown: boolean): void;
}

/** The lines that the user has switched on or off, by world and label. */
const useChoices = perPlayer(() => signal<Record<string, boolean>>({}));

export function useChartLines(): Line[] {
  const { spec, look, chart } = usePlayer().view;
  const choices = useChoices();
  return spec.lines.map(({ label, is_plotted }, index) => {
    const key = `${spec.name} ${label}`;
    return {
      ...chart.lines[index],
      label,
      color: look.chart.lines[index],
      earlier: chart.earlier?.lines[index],
      isShown: choices.value[key] ?? is_plotted,
      setShown(isShown) {
        choices.value = { ...choices.value, [key]: isShown };
      },
    };
  });
}
