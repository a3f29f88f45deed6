import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Notices } from "../../core/notices.js";
import { Button } from "../common/index.js";
import { MessageCard } from "./message-card.js";
import { NoticeCard } from "./notice-card.js";

interface Props {
  notices: Notices;
  id?: string;
  class?: string;
  children?: ComponentChildren;
}

/** A player's message and progress bars, over the board. */
export function NoticeArea({ notices, id, class: className = "notices", children }: Props): VNode {
  const area = useRef<HTMLDivElement>(null);
  const [message, announcement] = [notices.message.value, notices.announcement.value];
  return (
    <div id={id} class={className} ref={area}>
      {children}
      <p class="visually-hidden" aria-live="polite">
        {announcement.text && <span key={announcement}>{announcement.text}</span>}
      </p>
      {message && (
        <NoticeCard key={message} area={area} onDialogClose={() => notices.dismiss(message)}>
          <MessageCard message={message} onDismiss={() => notices.dismiss(message)} />
        </NoticeCard>
      )}
      {[...notices.progress.value].map(([work, { label, share }]) => (
        <NoticeCard key={work} area={area}>
          <p>{label}</p>
          <progress value={share} aria-label={label} />
          <Button onClick={() => work.cancel()}>Cancel</Button>
        </NoticeCard>
      ))}
    </div>
  );
}
