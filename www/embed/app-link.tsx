import type { TargetedEvent, VNode } from "preact";
import { Icon, usePlayer } from "../ui/common/index.js";

const LABEL = "Open in Lifetank";

/** A link to the present board in the full app. */
export function AppLink({ address }: { address: string }): VNode {
  const { dispatch } = usePlayer();
  // Writing the link is costly, so it waits until the reader reaches for it.
  const updateLink = ({ currentTarget }: TargetedEvent<HTMLAnchorElement>) =>
    dispatch((universe) => {
      currentTarget.href = `${address}#${universe.link()}`;
    });
  return (
    <a
      href={address}
      target="_blank"
      title={LABEL}
      aria-label={LABEL}
      onPointerDown={updateLink}
      onFocus={updateLink}
      onClick={updateLink}
      rel="noopener"
    >
      <Icon name="away" />
    </a>
  );
}
