import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Notices } from "../../core/notices.js";
import { MessageCard } from "./message-card.js";
import { NoticeCard } from "./notice-card.js";
import { ProgressCard } from "./progress-card.js";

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
        <span key={announcement}>{announcement.text}</span>
      </p>
      {message && (
        <NoticeCard key={message} area={area} onDialogClose={() => notices.dismiss(message)}>
          <MessageCard message={message} onDismiss={() => notices.dismiss(message)} />
        </NoticeCard>
      )}
      {[...notices.progress.value].map(([work, progress]) => (
        <NoticeCard key={work} area={area}>
          <ProgressCard progress={progress} onCancel={() => work.cancel()} />
        </NoticeCard>
      ))}
    </div>
  );
}
