import type { VNode } from "preact";
import { classes, IconButton } from "../../ui/common/index.js";
import type { Reading } from "./reading.js";

interface Props {
  reading: Reading;
  onTurn(step: -1 | 1): void;
}

/** Previous, Next and a menu of the pages, in which the solved ones are ticked. */
export function PageNavigation({ reading, onTurn }: Props): VNode {
  const { pages } = reading.lesson;
  const { index } = reading.openPage.value;
  const solved = reading.tracker.state.value.summary.pages;
  const isLast = index === pages.length - 1;
  const isNextSuggested = !isLast && solved[index] !== false;
  return (
    <nav aria-label="Pages">
      <IconButton
        icon="previous"
        label="Previous page"
        class="icon-only"
        aria-disabled={index === 0}
        onClick={() => onTurn(-1)}
      />
      <select
        aria-label="Page"
        value={index}
        onChange={({ currentTarget }) => reading.turnTo(currentTarget.selectedIndex)}
      >
        {pages.map(({ id, heading }, at) => (
          <option key={id} value={at}>{`${at + 1}. ${heading}${solved[at] ? " ✓" : ""}`}</option>
        ))}
      </select>
      <IconButton
        icon="next"
        label="Next page"
        class={classes("icon-only", { suggested: isNextSuggested })}
        aria-disabled={isLast}
        onClick={() => onTurn(1)}
      />
    </nav>
  );
}
