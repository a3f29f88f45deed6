#!/usr/bin/env node
// The `lifetank` command: its arguments, its help and its exit status.

import { existsSync } from "node:fs";
import { Command, CommanderError, Option } from "commander";
import { inDist } from "../scripts/lib/paths.js";
import { portFrom } from "../scripts/lib/port.js";
import { serveUntilStopped } from "../scripts/lib/server.js";
import {
  collectSetting,
  collectText,
  collectVariation,
  decimal,
  functionName,
  RUN_FORMATS,
  refuseRepeatedOptions,
  runFormat,
  seconds,
  sweepFormat,
  wholeNumber,
} from "./arguments.js";
import { EXIT_USAGE_ERROR, printable } from "./terminal.js";

/** @type {Record<import("../www/shim/protocol.js").InputForm, string>} */
const INPUT_FORMS = {
  spaced: '"rows columns steps", then rows of 0 and 1 with spaces between',
  lines: "the same, with each of the three numbers on a line of its own",
  packed: '"rows columns steps", then rows of 0 and 1 with no spaces',
  picture: '"rows columns steps", then rows of . and *',
  pairs: '"rows columns steps", the number of live cells, then "row column" for each',
  json: '{"steps":1,"start":[[0,1],[1,0]]}',
  grid: "the rows of 0 and 1 alone; every test takes one step",
};

const SOURCE_HELP = 'a file, - for standard input, or a link such as "#world=epidemic&seed=7"';

const setOption = () =>
  new Option("--set <name=value>", "change a setting; may be repeated").argParser(collectSetting);

/** @param {Command} command */
const withRuleAndEdges = (command) =>
  command
    // The engine's default rule is repeated here, so that `--help` works without the wasm.
    .option("--rule <rule>", "the rule that programs should follow", "B3/S23")
    .option("--wrap", "the edges wrap around; otherwise they are walls");

const program = new Command("lifetank")
  .description("Serves Lifetank to this computer alone, or runs one of the commands.")
  .option("--port <number>", "where the search for a free port starts (default: $PORT or 8080)")
  .addHelpText(
    "after",
    `
Results go to standard output, and progress and errors to standard error.
The status is 0 for success, 1 for a wrong or unclear answer and 2 for a wrong call.`,
  )
  .enablePositionalOptions()
  .helpCommand(true)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride()
  .hook("preAction", () => {
    if (existsSync(inDist("index.html"))) return;
    throw new Error(
      "Lifetank is not built. In a checkout, run `npm start`. An install from git must be allowed to run scripts.",
    );
  });

program
  .command("run")
  .description("Run a board and print it, its counts or a figure.")
  .argument("<source>", SOURCE_HELP)
  .option(
    "--steps <number>",
    "how many generations to run; required, except with svg:LIST",
    wholeNumber,
  )
  .addOption(
    new Option("--to <format>", RUN_FORMATS.join(", ")).argParser(runFormat).default("rle"),
  )
  .addOption(setOption())
  .addHelpText(
    "after",
    `
In any world, counts gives CSV with a row for each step, and grid gives CSV with each cell's state.
In the Workshop, grid:NAME gives each cell's value of that number.
svg gives the board with its legend, and svg:0,10,50 gives a strip of those generations.
chart gives the chart as SVG, and chart:A,B only those lines. histogram:NAME gives a histogram as SVG.
table gives the world's table of results as CSV, and table:NAME a histogram's bars.

Examples:
  lifetank run glider.rle --steps 100 --to cells
  lifetank run "#world=epidemic&seed=7" --steps 200 --to counts > counts.csv
  lifetank run "#world=epidemic&seed=7" --steps 200 --to chart > chart.svg`,
  )
  .action(async (source, options, command) => {
    const isStrip = options.to.startsWith("svg:");
    if (options.steps === undefined && !isStrip)
      command.error("error: required option '--steps <number>' not specified");
    await (await import("./run.js")).run(source, options);
  });

program
  .command("sweep")
  .description("Run an experiment on all cores, and print its runs, its means or a figure.")
  .argument("<source>", SOURCE_HELP)
  .option(
    "--vary <name=from:to:values>",
    "a setting and its range, or name=a,b,c; may be given twice",
    collectVariation,
  )
  .option("--seeds <number>", "the runs at each value, from seed 1", decimal)
  .option("--steps <number>", "the most steps of a run", decimal)
  .option(
    "--measure <outcome>",
    "what to record; may be repeated; a wrong name lists the right ones",
    collectText,
  )
  .addOption(
    new Option("--average-from <step>", "record each outcome's mean from this step on")
      .argParser(decimal)
      .conflicts("every"),
  )
  .option("--every <steps>", "record a row at step 0, and then every so many steps", decimal)
  .option(
    "--to <format>",
    "runs or means as CSV; chart, overlay or heatmap as SVG; chart:OUTCOME or heatmap:OUTCOME",
    sweepFormat,
    "runs",
  )
  .addOption(setOption())
  .addHelpText(
    "after",
    `
Without --measure, it repeats the experiment that the link or scene holds.
Ctrl+C prints the runs that are finished.

Examples:
  lifetank sweep "#world=life" --vary density=0.1:0.9:9 --seeds 20 --steps 200 \\
    --measure final_density > sweep.csv
  lifetank sweep "#world=outbreak" --vary bite=0.1:0.5:5 --vary sight=2,4,8 --seeds 5 \\
    --steps 200 --measure survivors --to heatmap > survivors.svg`,
  )
  .action(async (source, options) => (await import("./sweep.js")).sweep(source, options));

withRuleAndEdges(program.command("check"))
  .description("Judge what a Life program printed.")
  .argument("<start>", "the file of the starting board, or -")
  .argument("<output>", "the file of what the program printed, or -")
  .option("--steps <number>", "how many steps it should have taken", decimal, 1)
  .option("--alive <mark>", "what it prints for a live cell, if that is unclear")
  .option("--rows <number>", "the board's rows, if they are unclear", decimal)
  .option("--columns <number>", "the board's columns, if they are unclear", decimal)
  .option("--json", "print the verdict for another program")
  .addHelpText(
    "after",
    `
Example:
  python3 life.py < start.txt | lifetank check start.txt - --steps 3`,
  )
  .action(async (start, output, options) =>
    (await import("./check.js")).check(start, output, options),
  );

withRuleAndEdges(program.command("grade"))
  .description("Run Life programs on test boards, and print a row of CSV for each.")
  .argument("<files...>", "the students' files, folders or zips, or a class's download")
  .option("--run <command>", "how to run one, with {} for its file; no shell is used")
  .addOption(
    new Option("--function <name>", "call this Python, Java or JavaScript function instead")
      .argParser(functionName)
      .conflicts(["run", "input"]),
  )
  .addOption(
    new Option("--input <form>", "how a board is given on standard input")
      .choices(Object.keys(INPUT_FORMS))
      .default("spaced"),
  )
  .option("--timeout <seconds>", "the time that a program has for one board", seconds, 10)
  .option("--gradescope", "print one file's results.json instead")
  .option("--no-sandbox", "for a container, or another machine that is itself a sandbox")
  .option("--user <name>", "with --no-sandbox and as root, run the programs as this user")
  .addHelpText(
    "after",
    `
Each program runs in a sandbox, with no network and none of your files but those that --run names.
With --no-sandbox it has your rights: it can read, change and send your files.

Forms of input:
${Object.entries(INPUT_FORMS)
  .map(([name, form]) => `  ${name.padEnd(9)}${form}`)
  .join("\n")}

A function is given a board as rows of numbers or booleans. It returns the next, or changes that one.

Examples:
  lifetank grade --run "python3 {}" submissions/*.py > marks.csv
  lifetank grade --function step submissions.zip > marks.csv`,
  )
  .action(async (files, options, command) => {
    if (options.run === undefined && options.function === undefined)
      command.error("error: give either '--run <command>' or '--function <name>'");
    await (await import("./grade/grade.js")).grade(files, options);
  });

program.allowExcessArguments().action(async ({ port }) => {
  if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`);
  await serveUntilStopped(portFrom(port));
});

refuseRepeatedOptions(program);

// A reader such as `head` may close the pipe early, which is no error.
process.stdout.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

await program.parseAsync().catch(fail);

/** @param {Error} error */
function fail(error) {
  const isReported = error instanceof CommanderError;
  if (!isReported) console.error(`error: ${printable(error.message)}`);
  process.exitCode = isReported && error.exitCode === 0 ? 0 : EXIT_USAGE_ERROR;
}
