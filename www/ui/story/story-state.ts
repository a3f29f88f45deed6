// A world's story shows before its first run, and on request.

import { signal, useComputed } from "@preact/signals";
import { usePlayer } from "../common/index.js";
import { hasSidePanel } from "../panel/panel-element.js";
import { presetOfRun } from "../presets/presets.js";

const seenTexts = signal<ReadonlySet<string>>(new Set());
/** A story that was asked for stays while the board plays. */
export const requestedStory = signal("");
/** On a phone only a teaser shows, until it is pressed. */
export const isStoryUnfolded = signal(false);

interface Story {
  text: string;
  isRequested: boolean;
}

/** The story that has yet to be read or skipped, if there is one. */
export function useStory(): Story | undefined {
  const { view } = usePlayer();
  const { synopsis } = view.spec;
  if (synopsis && requestedStory.value === synopsis) return { text: synopsis, isRequested: true };
  // With no side panel to show it, the preset's note takes the story's place.
  const text = (hasSidePanel.value ? undefined : presetOfRun(view)?.help) ?? synopsis;
  return text && !seenTexts.value.has(text) ? { text, isRequested: false } : undefined;
}

/** A mere edit does not count, or the panel would move from under a slider that is being dragged. */
export function useHasRunBegun(): boolean {
  const { view } = usePlayer();
  return useComputed(
    () =>
      view.player.is_playing || view.status.is_attempting_goal || view.counters.generation !== "0",
  ).value;
}

export function dismissStory(text: string): void {
  requestedStory.value = "";
  seenTexts.value = new Set(seenTexts.value).add(text);
}
