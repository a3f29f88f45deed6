// A property for each of the element's attributes. React leaves out an attribute that is `false`,
// which would turn nothing off, but it does set a property.

import settings from "lifetank:settings";

const OTHERS = "world scene pattern preset src columns rows controls draw autoplay alt learn";

/** @param {typeof HTMLElement} Tank */
export function reflectAttributes(Tank) {
  for (const name of [...OTHERS.split(" "), ...settings]) {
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
