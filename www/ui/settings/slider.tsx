import type { VNode } from "preact";
import type { InputProps } from "./input-props.js";
import type { SliderScale } from "./slider-scale.js";

/** A slider with its reading, and a label at each end. */
export function Slider({ scale, attributes, change }: InputProps & { scale: SliderScale }): VNode {
  const { min, max, step, position, reading, ends, valueAt } = scale;
  return (
    <>
      <span class="reading" aria-hidden="true">
        {reading}
      </span>
      <div class="track">
        <small>{ends[0]}</small>
        <input
          {...attributes}
          type="range"
          min={min}
          max={max}
          step={step}
          value={`${position}`}
          aria-valuetext={reading}
          onInput={({ currentTarget }) => change.drag(valueAt(currentTarget.valueAsNumber))}
          onChange={({ currentTarget }) => change.release(valueAt(currentTarget.valueAsNumber))}
        />
        <small>{ends[1]}</small>
      </div>
    </>
  );
}
