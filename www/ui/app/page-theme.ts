// A light or a dark page: the system's choice, until the user makes one.

import { computed, signal } from "@preact/signals";
import { readStored, writeStored } from "../../saved/storage.js";

const STORAGE_KEY = "page-theme";
const system = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(system.matches);
const chosenTheme = signal(readStored(STORAGE_KEY));

export const isPageDark = computed(() =>
  chosenTheme.value ? chosenTheme.value === "dark" : isSystemDark.value,
);

export function toggleTheme(): void {
  chosenTheme.value = isPageDark.value ? "light" : "dark";
  writeStored(STORAGE_KEY, chosenTheme.value);
}

/** Gives the page its theme, now and whenever that changes. */
export function applyPageTheme(): void {
  isSystemDark.value = system.matches;
  system.addEventListener("change", () => {
    isSystemDark.value = system.matches;
  });
  isPageDark.subscribe((isDark) => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  });
}
