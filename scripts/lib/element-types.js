// Writes embed.d.ts, the TypeScript types of the `<life-tank>` element.

import { allAttributes } from "../../www/embed/attributes.js";
import { readCatalogue } from "./catalogue.js";

export async function elementTypes() {
  const attributes = allAttributes(await readCatalogue()).map((name) => `\n  | "${name}"`);
  return `import type { Universe } from "./lifetank.js";

type Attribute =${attributes.join("")};

/** Each attribute is also a property, which reads as its text. Null removes the attribute. */
export type LifeTankAttributes = {
  [Name in Attribute]?: string | number | boolean | null;
};

export interface LifeTankEventMap extends HTMLElementEventMap {
  generation: CustomEvent<{ generation: bigint; population: bigint }>;
  /** The goal is null under Predict. */
  solved: CustomEvent<{ goal: string | null }>;
}

export interface LifeTankElement extends HTMLElement, LifeTankAttributes {
  /** Settles once the board has loaded, or could not. Each load makes a new one. */
  readonly ready: Promise<void>;
  /** The element's board. Do not keep it across a load or the element's removal. */
  readonly universe: Universe | undefined;
  play(): void;
  pause(): void;
  step(generations?: number | bigint): void;
${["add", "remove"].map(listenerTypes).join("")}}

declare global {
  interface HTMLElementTagNameMap {
    "life-tank": LifeTankElement;
  }
}
`;
}

/** @param {string} verb */
function listenerTypes(verb) {
  const options = `options?: boolean | ${verb === "add" ? "Add" : ""}EventListenerOptions`;
  return `  ${verb}EventListener<Type extends keyof LifeTankEventMap>(
    type: Type,
    listener: (this: LifeTankElement, event: LifeTankEventMap[Type]) => unknown,
    ${options},
  ): void;
  ${verb}EventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    ${options},
  ): void;
`;
}
