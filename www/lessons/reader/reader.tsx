import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CompactBoard } from "../../embed/compact-board.js";
import { Button, classes, IconButton } from "../../ui/common/index.js";
import { shownTitle } from "../wording.js";
import { HandInDialog } from "./hand-in-dialog.js";
import { PageNavigation } from "./page-navigation.js";
import { PageText } from "./page-text.js";
import type { Reading } from "./reading.js";

interface Props {
  reading: Reading;
  /** Gets the page's heading, which takes the focus when a page is turned. */
  headingRef: RefObject<HTMLHeadingElement | null>;
  /** Buttons for the end of the top bar. */
  children?: ComponentChildren;
}

/** A lesson as a student goes through it: a page's text, its board, and the way to the next. */
export function Reader({ reading, headingRef, children }: Props): VNode {
  const { lesson, review, tracker } = reading;
  const { index, origin, hasTask } = reading.openPage.value;
  const { summary, warning } = tracker.state.value;
  const [isHandingIn, setHandingIn] = useState(false);
  const [unmounted] = useState(() => new AbortController());
  const text = useRef<HTMLElement>(null);
  const isLast = index === lesson.pages.length - 1;
  const mayContinue = summary.pages[index] !== false && !(isLast && review);

  useLayoutEffect(() => {
    if (!review) tracker.recheck(unmounted.signal);
    return () => unmounted.abort();
  }, []);

  function turnBy(step: number): void {
    if (!lesson.pages[index + step]) return;
    reading.turnTo(index + step);
    headingRef.current?.focus();
  }

  function handIn(): void {
    tracker.update({ handsIn: true });
    setHandingIn(true);
    tracker.recheck(unmounted.signal);
  }

  return (
    <>
      <header>
        <div class="lesson-title">
          <h1>{`${review ? `${review.progress.student}: ` : ""}${shownTitle(lesson.title)}`}</h1>
          <p class="help">
            {summary.tasks > 0 ? `${summary.solved} of ${summary.tasks} solved` : ""}
          </p>
        </div>
        <PageNavigation reading={reading} onTurn={turnBy} />
        {!review && <IconButton icon="hand-in" label="Hand in" onClick={handIn} />}
        {children}
      </header>
      <section class="lesson-page" aria-label="This page" ref={text}>
        <p class="remark" role="status">
          {reading.remark.value}
        </p>
        <p class="caution" role="status">
          {warning}
        </p>
        <PageText
          page={lesson.pages[index]}
          index={index}
          isSolved={Boolean(summary.pages[index])}
          headingRef={headingRef}
        />
        <IconButton
          icon="down"
          label="Go to the board"
          class="to-board"
          onClick={() => text.current?.nextElementSibling?.scrollIntoView()}
        />
        {mayContinue && (
          <Button
            class={classes("primary continue", { finish: isLast })}
            onClick={() => (isLast ? handIn() : turnBy(1))}
          >
            {isLast ? "Finish" : "Next page"}
          </Button>
        )}
      </section>
      <CompactBoard
        class="lesson-board"
        source={origin}
        options={`draw=${!hasTask}`}
        onPlayer={(player) => reading.saveAnswersOf(player)}
      />
      {isHandingIn && <HandInDialog reading={reading} onClose={() => setHandingIn(false)} />}
    </>
  );
}
