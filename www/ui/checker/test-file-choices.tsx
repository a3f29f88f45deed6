import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TestFramework } from "../../shim/protocol.js";
import { stopSecondClick } from "../clicks.js";
import { Button } from "../common/index.js";

const FRAMEWORKS: [TestFramework, label: string][] = [
  ["pytest", "Python (pytest)"],
  ["junit", "Java (JUnit)"],
  ["node", "JavaScript (Node)"],
];

/** A button for each language in which a test file can be downloaded. */
export function TestFileChoices({ onChoose }: { onChoose(framework: TestFramework): void }): VNode {
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    group.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div
      ref={group}
      class="test-file-choices"
      role="group"
      aria-label="Test file"
      onClickCapture={stopSecondClick}
    >
      <p class="help">
        A test file calls your own function, such as step(grid), and names its mistake. It is for
        the rule and edges above. Choose its language:
      </p>
      <div class="chips">
        {FRAMEWORKS.map(([framework, label]) => (
          <Button key={framework} onClick={() => onChoose(framework)}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
