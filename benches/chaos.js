// A soup on the infinite plane, where HashLife has little to remember and QuickLife is at home.

import { gollyPatterns, gollyPopulation, runBgolly } from "../scripts/lib/golly.js";
import { announce, Failure } from "../scripts/lib/task.js";
import { runFresh, Universe } from "./lib/lifetank.js";
import { withScratchFile } from "./lib/scratch.js";
import { formatRatio, formatTime, printTable } from "./lib/table.js";
import { interleavedMedians, ROUNDS, time } from "./lib/timing.js";

const SIDE = 512;
const GENERATIONS = 2048;

export default function printBenchmark() {
  announce(`Chaos on the plane: medians of ${ROUNDS} runs, load time left out`);
  if (!gollyPatterns) return console.log("Skipped: Golly is not installed.");
  const soup = Universe.from_link(`seed=1&width=${SIDE}&height=${SIDE}&infinite=true`).save("rle");
  const { ours, loadAndRun, load } = withScratchFile("soup.rle", soup, (file) => {
    const expected = gollyPopulation(file, { generations: GENERATIONS });
    return interleavedMedians({
      ours() {
        const { milliseconds, population } = runFresh(file, GENERATIONS);
        if (BigInt(population) !== expected) throw new Failure("The populations differ.");
        return milliseconds;
      },
      loadAndRun: () => time(() => runBgolly(file, { generations: GENERATIONS, quiet: true })),
      load: () => time(() => runBgolly(file, { generations: 0, quiet: true })),
    });
  });
  printTable([
    {
      work: `a ${SIDE}² soup, ${GENERATIONS} generations`,
      Lifetank: formatTime(ours),
      QuickLife: formatTime(loadAndRun - load),
      ratio: formatRatio((loadAndRun - load) / ours),
    },
  ]);
}
