// The test files of Check my program, in their own runners. `long/` has many more students.

import { test } from "node:test";
import { assertDrawsInPlace, assertReport, JUNIT_5, NODE, PYTEST } from "../support/test-files.js";

for (const runner of [PYTEST, JUNIT_5, NODE]) {
  test(
    `a ${runner.framework} file passes a right function, and draws a wrong one`,
    runner.needs,
    (t) => {
      assertReport(t, runner, []);
      assertDrawsInPlace(t, runner);
    },
  );
}
