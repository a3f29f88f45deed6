import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, classes, usePlayer } from "../common/index.js";
import {
  dismissStory,
  isStoryUnfolded,
  requestedStory,
  useHasRunBegun,
  useStory,
} from "./story-state.js";

export function StoryCard(): VNode | null {
  const { view, actionCount } = usePlayer();
  const { spec } = view;
  const story = useStory();
  const hasRunBegun = useHasRunBegun();

  useLayoutEffect(() => {
    if (requestedStory.value !== spec.synopsis) requestedStory.value = "";
    if (story && !story.isRequested && hasRunBegun) dismissStory(story.text);
  });

  useLayoutEffect(() => {
    isStoryUnfolded.value = false;
  }, [actionCount.value, story?.text]);

  if (!story) return null;
  const isUnfolded = story.isRequested || isStoryUnfolded.value;
  return (
    <section class={classes("story", { unfolded: isUnfolded })} aria-label="Story">
      <p>{story.text}</p>
      <Button onClick={() => dismissStory(story.text)}>Skip</Button>
    </section>
  );
}
