import type { VNode } from "preact";
import type { Problem } from "../../shim/protocol.js";
import { Button, usePlayer } from "../common/index.js";

interface Props {
  id: string;
  problems: Problem[];
  onGoTo(line: number): void;
}

/** The mistakes and warnings of a world's text. Each is a button that leads to its line. */
export function ProblemList({ id, problems, onGoTo }: Props): VNode {
  const { has_mistake } = usePlayer().view.status;
  return (
    <div id={id} class="problems" role="status">
      {problems.map(({ line, message, is_warning }) => (
        <Button
          key={`${line} ${message}`}
          class={is_warning ? "warning" : "mistake"}
          onClick={() => onGoTo(line ?? 1)}
        >
          {line ? `line ${line}: ${message}` : message}
        </Button>
      ))}
      {has_mistake && <p class="help">The board keeps its last rules until this is mended.</p>}
    </div>
  );
}
