import type { VNode } from "preact";
import { IconButton, usePlayer } from "../common/index.js";

interface Props {
  title: string;
  /** The settings that move together. Those that the world lacks are left out. */
  names: string[];
  downLabel: string;
  upLabel: string;
  format(values: number[]): string;
}

/** Two buttons that nudge some settings down and up, with their reading in between. */
export function Stepper({ title, names, downLabel, upLabel, format }: Props): VNode | null {
  const { view, dispatch } = usePlayer();
  const states = names.flatMap((name) => view.settings[name] ?? []);
  if (states.length === 0) return null;
  const nudge = (upward: boolean) => dispatch({ edit: { nudge: { names, upward } } });
  return (
    <div class="stepper">
      <span>{title}</span>
      <IconButton icon="less" label={downLabel} class="icon-only" onClick={() => nudge(false)} />
      <b aria-live="polite">{format(states.map(({ value }) => Number(value)))}</b>
      <IconButton icon="add" label={upLabel} class="icon-only" onClick={() => nudge(true)} />
    </div>
  );
}
