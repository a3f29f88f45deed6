import type { VNode } from "preact";

interface Props {
  max: number;
  /** The chosen counts, with commas between them. */
  value: string;
  onChange(value: string): void;
}

/** A checkbox for each count of neighbours from 0 to `max`. */
export function CountToggles({ max, value, onChange }: Props): VNode {
  const counts = Array.from({ length: max + 1 }, (_, count) => `${count}`);
  const isOn = (count: string) => value.split(",").includes(count);
  const toggle = (toggled: string) =>
    onChange(counts.filter((count) => isOn(count) !== (count === toggled)).join());
  return (
    <div class="toggles">
      {counts.map((count) => (
        <label key={count}>
          <input type="checkbox" checked={isOn(count)} onChange={() => toggle(count)} />
          {count}
        </label>
      ))}
    </div>
  );
}
