import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, useFocusTarget } from "../../ui/common/index.js";

/** "Erase my work", which asks once more before it calls `onErase`. */
export function EraseButton({ onErase }: { onErase(): void }): VNode {
  const [isAsking, setAsking] = useState(false);
  const [eraseButton, keepButton] = [useFocusTarget(), useFocusTarget()];

  function toggle(): void {
    setAsking(!isAsking);
    (isAsking ? eraseButton : keepButton).focus();
  }

  return (
    <div>
      {isAsking ? (
        <div class="chips">
          <Button ref={keepButton.ref} onClick={toggle}>
            Keep it
          </Button>
          <Button onClick={onErase}>Erase it for good</Button>
        </div>
      ) : (
        <Button ref={eraseButton.ref} class="quiet" onClick={toggle}>
          Erase my work
        </Button>
      )}
    </div>
  );
}
