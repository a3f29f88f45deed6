import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../../core/notices.js";
import { asSentence, Button, IconButton } from "../common/index.js";

interface Props {
  message: Message;
  onDismiss(): void;
}

export function MessageCard({ message: { text, isError, buttons }, onDismiss }: Props): VNode {
  const focused = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => focused.current?.focus(), []);
  // News may be a list of warnings, but an error's further lines may quote someone's text.
  const sentences = (isError ? [text] : text.split("\n")).map(asSentence);
  const paragraph = <p role={isError ? "alert" : "status"}>{sentences.join("\n")}</p>;
  return (
    <>
      {buttons.length === 0 ? (
        paragraph
      ) : (
        <div>
          {paragraph}
          <div class="chips">
            {buttons.map(({ label, onClick, takesFocus }) => (
              <Button key={label} ref={takesFocus ? focused : undefined} onClick={() => onClick()}>
                {label}
              </Button>
            ))}
          </div>
        </div>
      )}
      <IconButton icon="close" label="Dismiss" class="icon-only" onClick={onDismiss} />
    </>
  );
}
