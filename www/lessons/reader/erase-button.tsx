import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, useChangeEffect } from "../../ui/common/index.js";

/** "Erase my work", which asks once more before it calls `onErase`. */
export function EraseButton({ onErase }: { onErase(): void }): VNode {
  const [isAsking, setAsking] = useState(false);
  const safeButton = useRef<HTMLButtonElement>(null);
  useChangeEffect(isAsking, () => safeButton.current?.focus());

  return (
    <div>
      {isAsking ? (
        <div class="chips">
          <Button ref={safeButton} onClick={() => setAsking(false)}>
            Keep it
          </Button>
          <Button onClick={onErase}>Erase it for good</Button>
        </div>
      ) : (
        <Button ref={safeButton} class="quiet" onClick={() => setAsking(true)}>
          Erase my work
        </Button>
      )}
    </div>
  );
}
