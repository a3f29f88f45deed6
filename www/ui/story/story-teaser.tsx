import type { VNode } from "preact";
import { Button } from "../common/index.js";
import { isStoryUnfolded, useStory } from "./story-state.js";

/** On a phone, the story's first lines in the transport bar. A press unfolds the rest. */
export function StoryTeaser(): VNode | null {
  const story = useStory();
  if (!story || story.isRequested) return null;
  return (
    <Button
      class="teaser"
      aria-expanded={isStoryUnfolded.value}
      onClick={() => {
        isStoryUnfolded.value = !isStoryUnfolded.value;
      }}
    >
      <span>{story.text}</span>
      <b>More</b>
    </Button>
  );
}
