import type { VNode } from "preact";
import { BADGES } from "../../core/overlays/learn-marks.js";
import type { MarkKind } from "../../shim/protocol.js";

/** One entry of the legend of the marks on a board. */
export function BadgeKey({ kind, label }: { kind: MarkKind; label?: string }): VNode {
  const badge = BADGES[kind];
  return (
    <span>
      <i class="badge" aria-hidden="true" style={{ background: badge?.color }}>
        {badge?.sign}
      </i>
      {label ?? badge?.label}
    </span>
  );
}
