import type { VNode } from "preact";
import type { ZoneKind } from "../../shim/protocol.js";

export function ZoneSwatch({ kind: { color, is_dashed } }: { kind: ZoneKind }): VNode {
  return <i class="swatch ring" style={{ color, borderStyle: is_dashed ? "dashed" : "solid" }} />;
}
