import type { VNode } from "preact";
import { useCallback, useRef } from "preact/hooks";
import { stepForward } from "../../core/actions.js";
import { Button, useFocusFallback, usePlayer } from "../common/index.js";

/** Check my answer, and once the guesses are graded, Try again and Next in its place. */
export function PredictButtons(): VNode {
  const player = usePlayer();
  const { view, dispatch } = player;
  const primary = useRef<HTMLButtonElement | null>(null);
  const removable = useFocusFallback(() => primary.current);
  const primaryRef = useCallback((button: HTMLButtonElement | null) => {
    primary.current = button;
    return removable(button);
  }, []);

  // The keys make these different elements, so that a double click cannot press two of them.
  return view.commentary.score === null ? (
    <Button
      key="check"
      ref={primaryRef}
      class="primary"
      onClick={() => dispatch({ learn: "check_guesses" })}
    >
      Check my answer
    </Button>
  ) : (
    <>
      <Button key="again" ref={removable} onClick={() => dispatch({ learn: "guess_again" })}>
        Try again
      </Button>
      <Button
        key="next"
        ref={primaryRef}
        class="primary next-generation"
        onClick={() => stepForward(player)}
      >
        Next
      </Button>
    </>
  );
}
