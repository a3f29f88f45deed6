// The entry of embed.js: it defines <life-tank>.

import { LifeTank } from "./embed/element.js";

if (document.currentScript instanceof HTMLScriptElement && document.currentScript.src) {
  LifeTank.appAddress = new URL("index.html", document.currentScript.src).href;
}
if (!customElements.get("life-tank")) customElements.define("life-tank", LifeTank);
