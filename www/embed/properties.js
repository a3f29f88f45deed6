// A property for each of the element's attributes. React leaves out an attribute that is `false`,
// which would turn nothing off, but it does set a property.

import { catalogue } from "../core/engine.js";
import { allAttributes } from "./attributes.js";

/** @param {typeof HTMLElement} Tank */
export function reflectAttributes(Tank) {
  for (const name of allAttributes(catalogue)) {
    Object.defineProperty(Tank.prototype, name, {
      get() {
        return this.getAttribute(name);
      },
      set(value) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, value);
      },
    });
  }
}
