import { type Signal, signal } from "@preact/signals";
import { readStored, writeStored } from "../../saved/storage.js";

/** The texts are in memory too, so that they outlast their dialog where storage is denied. */
const texts = new Map<string, Signal<string>>();

/** Typed text that the browser tab keeps through a reload. It is empty until it is first set. */
export function useSessionText(key: string): [text: string, setText: (text: string) => void] {
  const text = texts.get(key) ?? signal(readStored(key, "sessionStorage") ?? "");
  texts.set(key, text);
  return [
    text.value,
    (typed) => {
      text.value = typed;
      writeStored(key, typed, "sessionStorage");
    },
  ];
}
