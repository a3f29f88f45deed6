// The whole page as a compact player, for a link to a board that says `embed=true`.

import { appAddress, currentLink } from "../ui/address.js";
import { render } from "../ui/common/index.js";
import { CompactBoard } from "./compact-board.js";

export function showBoardAsPage(): void {
  function show(): void {
    const link = currentLink();
    render(
      <main>
        <h1 class="visually-hidden">Lifetank</h1>
        <CompactBoard class="embedded" source={{ link }} options={link} appAddress={appAddress()} />
      </main>,
      document.body,
    );
  }
  document.body.replaceChildren();
  addEventListener("hashchange", show);
  show();
}
