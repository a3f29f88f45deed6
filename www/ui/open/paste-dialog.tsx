import type { VNode } from "preact";
import { useApp } from "../app/app-context.js";
import { Button, Dialog, useSessionText } from "../common/index.js";

export function PasteDialog({ onClose }: { onClose(): void }): VNode {
  const { opener } = useApp();
  const [text, setText] = useSessionText("pasted-pattern");
  return (
    <Dialog title="Paste a pattern" onClose={onClose}>
      <label for="pasted">
        RLE, a picture made of characters, a grid of 0 and 1, a rule table or a Workshop world
      </label>
      <textarea
        id="pasted"
        rows={8}
        spellcheck={false}
        translate={false}
        placeholder={".O.\n..O\nOOO"}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button class="primary" onClick={() => opener.openText(text)}>
        Put it on the board
      </Button>
    </Dialog>
  );
}
