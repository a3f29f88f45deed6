// The whole page as a compact player, for links that say `embed=true`.

import { Universe } from "../core/engine.js";
import { appAddress, currentLink } from "../ui/address.js";
import { element } from "../ui/dom.js";
import { CompactPlayer } from "./compact.js";

export function mountEmbeddedPage() {
  const host = element("div", { className: "embedded" });
  const heading = element("h1", { className: "visually-hidden" }, "Lifetank");
  document.body.replaceChildren(element("main", {}, heading, host));
  const compact = new CompactPlayer(host.attachShadow({ mode: "open" }), appAddress());
  const load = () => {
    try {
      compact.show(Universe.from_link(currentLink()), new URLSearchParams(currentLink()));
    } catch (error) {
      compact.fail(/** @type {Error} */ (error).message);
    }
  };
  addEventListener("hashchange", load);
  load();
}
