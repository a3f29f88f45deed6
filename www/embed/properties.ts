// A property for each of the element's attributes. React leaves out an attribute that is `false`,
// which would turn nothing off, but it does set a property.

import { catalogue } from "../core/engine.js";
import { allAttributes } from "./attributes.js";

export function reflectAttributes(elementClass: typeof HTMLElement): void {
  for (const name of allAttributes(catalogue)) {
    Object.defineProperty(elementClass.prototype, name, {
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
