import type { VNode } from "preact";
import type { Thumbnail } from "../../shim/protocol.js";

interface Props {
  thumbnail: Thumbnail;
  /** How many times as wide as its cells the picture is. */
  margin?: number;
  /** The least width in cells, so that small patterns look small. */
  minSpan?: number;
}

/** A small square picture of some cells. */
export function ThumbnailSvg({ thumbnail, margin = 1, minSpan = 0 }: Props): VNode {
  const { left, top, width, height } = thumbnail.bounds;
  const span = Math.max(minSpan, margin * Math.max(width, height));
  return (
    <svg
      class="thumbnail"
      aria-hidden="true"
      width="24"
      height="24"
      viewBox={`${left + (width - span) / 2} ${top + (height - span) / 2} ${span} ${span}`}
      style={{ background: thumbnail.background }}
    >
      {thumbnail.layers.map(([color, path], index) => (
        <path key={index} d={path} fill={color ?? undefined} />
      ))}
    </svg>
  );
}
