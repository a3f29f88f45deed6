import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { copyField } from "../ui/clipboard.js";
import { Button, usePlayer } from "../ui/common/index.js";

interface Props {
  kind: "iframe" | "element";
  label: string;
  text: string;
}

/** HTML to paste into a site, with a button that copies it. */
export function SnippetField({ kind, label, text }: Props): VNode {
  const { notices } = usePlayer();
  const field = useRef<HTMLTextAreaElement>(null);
  const id = `${kind}-snippet`;
  const copy = async () => field.current && notices.showNews(await copyField(field.current));
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <div class="pair">
        <textarea id={id} ref={field} rows={2} readOnly translate={false} value={text} />
        <Button icon="copy" aria-label={`Copy the ${kind}`} disabled={!text} onClick={copy} />
      </div>
    </div>
  );
}
