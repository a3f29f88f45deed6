import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { stopSecondClick } from "../clicks.js";
import { Button, IconButton, useChangeEffect } from "../common/index.js";

interface Props {
  canDuplicate: boolean;
  onOpen(): void;
  onDuplicate(): void;
  onDelete(): void;
}

/** A board card's buttons. Delete asks first. */
export function BoardActions({ canDuplicate, onOpen, onDuplicate, onDelete }: Props): VNode {
  const lastButton = useRef<HTMLButtonElement>(null);
  const [isAsking, setAsking] = useState(false);
  useChangeEffect(isAsking, () => lastButton.current?.focus());

  return isAsking ? (
    <div class="board-actions" key="question">
      <Button class="danger" onClick={onDelete}>
        Delete for good
      </Button>
      {/* Keep lies where Delete was, so that a double click deletes nothing. */}
      <Button ref={lastButton} onClick={() => setAsking(false)}>
        Keep
      </Button>
    </div>
  ) : (
    <div class="board-actions" key="actions">
      <IconButton icon="open" label="Open" onClick={onOpen} />
      <IconButton
        icon="copy"
        label="Duplicate"
        class="icon-only"
        disabled={!canDuplicate}
        onClickCapture={stopSecondClick}
        onClick={onDuplicate}
      />
      <IconButton
        icon="clear"
        label="Delete"
        class="icon-only"
        ref={lastButton}
        onClick={() => setAsking(true)}
      />
    </div>
  );
}
