import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintLearnMarks } from "../../core/overlays/learn-marks.js";
import type { Look, ReadBoard } from "../../shim/protocol.js";
import { usePlayer } from "../common/index.js";

const PICTURE_PIXELS = 600;

interface Props {
  board: ReadBoard;
  /** Whether text beside the picture already names it. */
  isDecorative?: boolean;
}

/** A board as the checker read it. */
export function BoardPicture({ board, isDecorative }: Props): VNode {
  const { look } = usePlayer().view;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paint(canvas.current as HTMLCanvasElement, board, look), [board, look]);
  return <canvas ref={canvas} role="img" aria-label={board.caption} aria-hidden={isDecorative} />;
}

function paint(canvas: HTMLCanvasElement, { cells, columns, rows }: ReadBoard, look: Look): void {
  const size = Math.ceil(PICTURE_PIXELS / Math.max(columns, rows));
  canvas.width = columns * size;
  canvas.height = rows * size;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const fill = (x: number, y: number) =>
    context.fillRect(x * size, y * size, 0.95 * size, 0.95 * size);
  context.fillStyle = look.background;
  for (let y = 0; y < rows; y++) for (let x = 0; x < columns; x++) fill(x, y);
  context.fillStyle = look.swatches[1].color;
  for (const { at, is_alive } of cells) if (is_alive) fill(at.x, at.y);
  const marks = cells.flatMap(({ at, is_alive, fault }) => {
    const bounds = { x: at.x * size, y: at.y * size, width: size, height: size };
    return fault ? { bounds, kind: fault, text: "", is_alive } : [];
  });
  paintLearnMarks(context, marks, look);
}
