// A sample of what `npm run compare` checks, as recorded from the release.

import assert from "node:assert/strict";
import { test } from "node:test";
import { asScript } from "../../scripts/compare/difference.js";
import { play } from "../../scripts/compare/play.js";
import { readSample, summary } from "../../scripts/compare/sample.js";
import { memory, Universe } from "./engine.js";

const sample = readSample();

for (const kind of ["calls", "typed link", "packed link", "pattern", "scene", "gzip"]) {
  test(`the library does as the release did: ${kind}`, () => {
    const recorded = sample.filter((recorded) => recorded.kind === kind);
    assert.ok(recorded.length >= 50);
    for (const { steps, seen } of recorded) {
      const now = play({ Universe, memory }, steps).map(summary);
      const at = seen.findIndex((sight, index) => sight !== now[index]);
      if (at < 0) continue;
      const script = asScript(steps.slice(0, at + 1));
      assert.fail(`${script}\nshowed ${seen[at]}\nshows  ${now[at]}\nnpm run compare tells more.`);
    }
  });
}
