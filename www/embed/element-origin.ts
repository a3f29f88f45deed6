// Which board a <life-tank> asks for: by its attributes, its `src` or the text inside it.

import wasm from "lifetank:wasm";
import { catalogue, startEngine } from "../core/engine.js";
import type { Origin } from "../shim/protocol.js";
import { bytesOf } from "../ui/files.js";
import { SOURCES, settingAttributes } from "./attributes.js";
import { textInside } from "./element-text.js";

export const SETTINGS = settingAttributes(catalogue);

/** Resolves once the wasm has started too. */
export async function originOf(element: HTMLElement, signal: AbortSignal): Promise<Origin> {
  await Promise.all([startEngine(wasm), whenParsed()]);
  const [link, others] = [new URLSearchParams(), new URLSearchParams()];
  for (const { name, value } of element.attributes)
    (SOURCES.includes(name) || SETTINGS.includes(name) ? link : others).set(name, value);
  // On an element, width and height are in pixels.
  for (const name of ["width", "height"]) others.delete(name);
  const source = element.getAttribute("src");
  const text = source || link.has("pattern") ? "" : textInside(element);
  if (text.trim()) link.set("pattern", text);
  const file = source ? await fetchBytes(source, signal) : null;
  return { element: { link: `${link}`, others: `${others}`, file } };
}

/** While the page is being parsed, a pattern inside the element may be only half there. */
function whenParsed(): Promise<unknown> | undefined {
  if (document.readyState !== "loading") return undefined;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

async function fetchBytes(address: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal }).catch(() => undefined);
  if (!response?.ok) {
    const cause = response
      ? `the server answered ${response.status}`
      : "this page may not fetch it; put the pattern inside the element";
    throw new Error(`Could not load ${address}: ${cause}.`);
  }
  return bytesOf(await response.blob());
}
