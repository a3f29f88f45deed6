// The whole page as a compact player, for links that say `embed=true`.

import { appAddress, currentLink } from "../ui/address.js";
import { element } from "../ui/dom.js";
import { CompactPlayer } from "./compact.js";
import { CANCELLED, Loader } from "./loading.js";

export function mountEmbeddedPage() {
  const host = element("div", { className: "embedded" });
  const heading = element("h1", { className: "visually-hidden" }, "Lifetank");
  document.body.replaceChildren(element("main", {}, heading, host));
  const shadow = host.attachShadow({ mode: "open" });
  const compact = new CompactPlayer(shadow, appAddress());
  const loader = new Loader(shadow);
  const load = async () => {
    const link = currentLink();
    try {
      const universe = await loader.load(() => ({ link }));
      if (universe) compact.show(universe, new URLSearchParams(link));
      else if (!compact.player && link === currentLink()) compact.fail(CANCELLED);
    } catch (error) {
      compact.fail(/** @type {Error} */ (error).message);
    }
  };
  addEventListener("hashchange", load);
  load();
}
