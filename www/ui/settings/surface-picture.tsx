import type { VNode } from "preact";

/**
 * Each surface's top, bottom, left and right edge: a wall (`|`), no end (`.`), or arrows that point
 * right or down (`>`) or the other way (`<`). A space beside the arrows shifts them along the edge.
 */
const EDGES: Record<string, string> = {
  walls: "|,|,|,|",
  torus: ">,>,>>,>>",
  plane: ".,.,.,.",
  shifted_across: "> , >,>>,>>",
  shifted_down: ">,>,>> , >>",
  klein_across: ">,<,>>,>>",
  klein_down: ">,>,>>,<<",
  cross: ">,<,>>,<<",
  sphere: ">,>>,>,>>",
  tube_across: ">,>,.,.",
  tube_down: ".,.,>,>",
  strip_across: "|,|,.,.",
  strip_down: ".,.,|,|",
};

/** Every edge is drawn along the top of the square, and then moved to its own side. */
const TRANSFORMS = [undefined, "translate(0 32)", "matrix(0 1 1 0 0 0)", "matrix(0 1 1 0 32 0)"];

/** A square that shows how a surface's edges join. */
export function SurfacePicture({ surface }: { surface: string }): VNode {
  return (
    <span class="surface">
      <svg viewBox="-6 -6 44 44" aria-hidden="true">
        {EDGES[surface].split(",").map((edge, side) => (
          <path
            key={side}
            d={`M0 0h32${arrowheads(edge)}`}
            transform={TRANSFORMS[side]}
            stroke-width={edge === "|" ? 4 : 2}
            stroke-dasharray={edge === "." ? "0 5.3" : undefined}
          />
        ))}
      </svg>
    </span>
  );
}

function arrowheads(edge: string): string {
  const spacing = edge.includes(" ") ? 8 : 5;
  const heads = [...edge].map((sign, index) => {
    const x = 16 + (index - (edge.length - 1) / 2) * spacing;
    const length = sign === ">" ? 4 : -4;
    return "<>".includes(sign) ? `M${x - length / 2} -4l${length} 4 ${-length} 4` : "";
  });
  return heads.join("");
}
