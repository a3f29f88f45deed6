// The entry of embed.js: it defines <life-tank>.

import { LifeTank } from "./embed/element.js";
import { reflectAttributes } from "./embed/properties.js";

const { src = "" } = (document.currentScript as HTMLScriptElement | null) ?? {};
// A script that was folded into the page, inline or as a data address, has no app beside it.
if (/^(https?|file):/.test(src)) LifeTank.appAddress = new URL("index.html", src).href;
reflectAttributes(LifeTank);
if (!customElements.get("life-tank")) customElements.define("life-tank", LifeTank);
