// Puts a component into a part of the page that is still built by hand.

import type { ComponentChild } from "preact";
import type { Player } from "../../core/player.js";
import { AppContext, app } from "../app/app-context.js";
import { PlayerContext } from "./player-context.js";
import { render } from "./render.js";

/** Renders `child` in place of `placeholder`, with no wrapper. Returns a function that unmounts it. */
export function renderAt(
  placeholder: ChildNode,
  player: Player,
  child: ComponentChild,
): () => void {
  const end = new Comment();
  placeholder.replaceWith(end);
  const root = {
    nodeType: 1,
    ownerDocument: document,
    namespaceURI: document.documentElement.namespaceURI,
    firstChild: null,
    childNodes: [],
    insertBefore: (node: Node, next: Node | null) =>
      end.parentNode?.insertBefore(node, next?.parentNode === end.parentNode ? next : end),
  } as unknown as Element;
  render(
    <AppContext value={app}>
      <PlayerContext value={player}>{child}</PlayerContext>
    </AppContext>,
    root,
  );
  return () => render(null, root);
}

/** As `renderAt`, at the end of `parent`. */
export function renderIn(parent: ParentNode, player: Player, child: ComponentChild): () => void {
  return renderAt(parent.appendChild(new Comment()), player, child);
}
