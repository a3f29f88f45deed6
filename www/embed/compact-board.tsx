import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Universe } from "../../dist/lifetank.js";
import type { Player } from "../core/player.js";
import type { Origin } from "../shim/protocol.js";
import { CompactPlayer } from "./compact-player.js";
import { tellParentOfSolving } from "./parent-messages.js";

type Props = Omit<ComponentProps<"div">, "ref" | "children"> & {
  /** The board is opened anew whenever this is another object. The player frees what a function returns. */
  source: Origin | (() => Universe);
  /** Written as in a link. */
  options: string;
  /** Where the full app is. Without it, there is no link to the app. */
  appAddress?: string;
  /** In an author's preview, an exercise can still be made and unmade. */
  isForAuthor?: boolean;
  /** Called each time that a board has been opened. */
  onPlayer?(player: Player, compact: CompactPlayer): void;
};

/** A compact player as part of Lifetank's own page. */
export function CompactBoard({
  source,
  options,
  appAddress = "",
  isForAuthor,
  onPlayer,
  ...props
}: Props): VNode {
  const host = useRef<HTMLDivElement>(null);
  const compact = useRef<CompactPlayer>(null);
  const latestOnPlayer = useRef(onPlayer);

  useLayoutEffect(() => {
    latestOnPlayer.current = onPlayer;
  });

  useLayoutEffect(() => {
    const shadow = (host.current as HTMLElement).attachShadow({ mode: "open" });
    const made: CompactPlayer = new CompactPlayer(shadow, {
      appAddress,
      isForAuthor,
      onPlayer(player) {
        if (!isForAuthor) tellParentOfSolving(player);
        latestOnPlayer.current?.(player, made);
      },
    });
    compact.current = made;
    return () => made.destroy();
  }, []);

  useLayoutEffect(() => compact.current?.configure(options), [options]);

  useLayoutEffect(() => {
    // `open` shows its own failures.
    if (typeof source === "object") return void compact.current?.open(() => source).catch(() => {});
    try {
      compact.current?.show(source());
    } catch (error) {
      compact.current?.showFailure((error as Error).message);
    }
  }, [source]);

  return <div {...props} ref={host} />;
}
