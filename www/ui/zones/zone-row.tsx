import type { VNode } from "preact";
import type { Zone } from "../../shim/protocol.js";
import { ZoneSwatch } from "../board/zone-swatch.js";
import { CommittedInput, IconButton, usePlayer } from "../common/index.js";

const LABELS = { x: "x", y: "y", radius: "Radius" };

interface Props {
  zone: Zone;
  index: number;
  onRemove(): void;
}

/** One zone's place and size, in numbers. */
export function ZoneRow({ zone, index, onRemove }: Props): VNode {
  const { view, dispatch } = usePlayer();
  const kind = view.spec.zone_kinds[zone.kind];
  const title = `${kind.label} ${index + 1}`;
  const shape = { ...zone.centre, radius: zone.radius };
  return (
    <fieldset class="zone">
      <legend>
        <ZoneSwatch kind={kind} />
        <span>{title}</span>
      </legend>
      {(["x", "y", "radius"] as const).map((name) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: The input is inside it.
        <label key={name}>
          <small>{LABELS[name]}</small>
          <CommittedInput
            type="number"
            min="0"
            value={shape[name]}
            onCommit={({ valueAsNumber }) =>
              dispatch({ edit: { reshape_zone: { index, ...shape, [name]: valueAsNumber } } })
            }
          />
        </label>
      ))}
      <IconButton
        icon="clear"
        label={`Remove ${title.toLowerCase()}`}
        class="icon-only"
        onClick={onRemove}
      />
    </fieldset>
  );
}
