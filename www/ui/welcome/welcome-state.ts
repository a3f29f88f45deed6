// Whether to welcome a newcomer with Life's rule in a line and the strip of things to see.

import { computed, signal } from "@preact/signals";
import { readStored, writeStored } from "../../saved/storage.js";
import { currentLink } from "../address.js";
import { usePlayer } from "../common/index.js";

const DISMISSED_KEY = "sights-dismissed";

/** Whoever follows a link has come for its board. This is computed late, as it needs the wasm. */
const isWantedAtFirst = computed(() => !readStored(DISMISSED_KEY) && !currentLink());
const userChoice = signal<boolean | undefined>();

/** Just after the menu has asked for the strip, it shows even where a goal or a bar would hide it. */
export const isShowcaseRequested = signal(false);

export function setWelcomeWanted(wanted: boolean): void {
  writeStored(DISMISSED_KEY, wanted ? "" : "true");
  userChoice.value = isShowcaseRequested.value = wanted;
}

export function useIsWelcoming(): boolean {
  const { view } = usePlayer();
  const isWanted = userChoice.value ?? isWantedAtFirst.value;
  return isWanted && view.spec.has_patterns && !view.status.is_attempting_goal;
}
