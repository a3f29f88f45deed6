import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Universe } from "../../core/engine.js";
import type { Answers, DistinguishingBoard, TestFramework, Verdict } from "../../shim/protocol.js";
import {
  Button,
  Dialog,
  InputField,
  SelectField,
  useChangeEffect,
  usePlayer,
  useSessionText,
} from "../common/index.js";
import { offerFile } from "../download.js";
import { BoardText } from "./board-text.js";
import { type BoardRule, CheckerFields, EDGES } from "./checker-fields.js";
import { TestFileChoices } from "./test-file-choices.js";
import { VerdictView } from "./verdict-view.js";

/** Each opening is a new object. */
export interface CheckerOpening {
  isModal: boolean;
}

interface Props {
  opening: CheckerOpening | "closed";
  onClose(): void;
}

/** A verdict with the answers that led to it, or a file that was downloaded. */
type Result = { verdict: Verdict; answers: Answers } | { label: string; text: string };

/** Check my program: it compares what a student's program printed with what it should have. */
export function CheckerDialog({ opening, onClose }: Props): VNode | null {
  const { view, dispatch, runTask, ask, notices, learnOption } = usePlayer();
  const [stored, store] = useSessionText("check");
  const [fields] = useState(() => new CheckerFields(stored));
  const [result, setResult] = useState<Result | undefined>();
  const [offersTestFiles, setOffersTestFiles] = useState(false);
  const isChecking = useRef(false);
  const startField = useRef<HTMLTextAreaElement>(null);
  const checkButton = useRef<HTMLButtonElement>(null);
  const resultArea = useRef<HTMLDivElement>(null);

  const { rule, wrap } = view.settings;
  const boardRule: BoardRule | undefined = view.spec.has_patterns
    ? [`${rule.value}`, wrap.value === true]
    : undefined;

  // What the student has typed stays until the board's own rule changes, or another link is opened.
  useChangeEffect(learnOption.value, takeBoardRule);
  useLayoutEffect(() => {
    if (boardRule && !fields.hasTaken(boardRule)) takeBoardRule();
  }, [`${boardRule}`]);

  useLayoutEffect(() => {
    if (result) resultArea.current?.scrollIntoView({ block: "nearest" });
  }, [result]);

  function takeBoardRule(): void {
    if (!boardRule) return;
    fields.takeRule(boardRule);
    dropResult();
  }

  /** A result holds only for what the fields said at the time. */
  function dropResult(): void {
    if (isChecking.current) dispatch({ task: "cancel" });
    setResult(undefined);
  }

  function onEdit(): void {
    store(fields.toStored());
    dropResult();
    notices.dismiss();
  }

  /** `answers` are to the questions that the checker has asked so far. */
  async function check(answers: Answers): Promise<void> {
    notices.dismiss();
    isChecking.current = true;
    const isComplete = await runTask({ check: fields.request(answers) });
    isChecking.current = false;
    if (!isComplete) return;
    if (resultArea.current?.matches(":focus-within")) checkButton.current?.focus();
    setResult({ verdict: ask("verdict"), answers });
  }

  function checkAfresh(): void {
    dropResult();
    setOffersTestFiles(false);
    check({});
  }

  function startFrom(board: DistinguishingBoard): void {
    fields.startFrom(board);
    startField.current?.focus();
    onEdit();
  }

  /** The text is shown too, for frames that block downloads. */
  function download(name: string, text: string, label: string): void {
    offerFile(new Blob([text]), name);
    setResult({ label, text });
  }

  function downloadTestBoards(): void {
    const text = Universe.ask_static({ test_set: fields.ruleAndEdges() });
    download("life-tests.json", text, "Test boards that catch every classic mistake");
  }

  function downloadTestFile(framework: TestFramework): void {
    const request = { framework, ...fields.ruleAndEdges() };
    const { name, text } = Universe.ask_static({ test_file: request });
    download(name, text, `The first lines of ${name} say how to run it`);
  }

  if (opening === "closed") return null;
  return (
    <Dialog key={opening} title="Check my program" class="wide" {...opening} onClose={onClose}>
      <p class="help">
        Paste the boards just as your program prints them, in any two symbols. Nothing leaves this
        page.
      </p>
      <div class="board-texts" onInput={onEdit}>
        <BoardText
          ref={startField}
          label="Starting board"
          text={fields.start}
          placeholder={"0 1 0\n0 1 0\n0 1 0"}
        />
        <BoardText
          label="What your program printed"
          text={fields.output}
          placeholder={"0 0 0\n1 1 1\n0 0 0"}
        />
      </div>
      <div class="field-row" onInput={onEdit}>
        <InputField label="Steps" type="number" min={0} value={fields.steps} />
        <InputField label="Rule" type="text" value={fields.rule} />
        <SelectField label="Edges" value={fields.edges} options={Object.keys(EDGES)} />
      </div>
      <div class="chips">
        <Button ref={checkButton} class="primary" onClick={checkAfresh}>
          Check
        </Button>
        <Button onClick={() => dispatch(downloadTestBoards)}>Download test boards</Button>
        <Button
          aria-expanded={offersTestFiles}
          onClick={() => setOffersTestFiles(!offersTestFiles)}
        >
          Download a test file…
        </Button>
      </div>
      {offersTestFiles && (
        <TestFileChoices onChoose={(framework) => dispatch(() => downloadTestFile(framework))} />
      )}
      <div ref={resultArea} class="verdict" aria-live="polite">
        {result && "verdict" in result && (
          <VerdictView key={result} {...result} onAnswer={check} onUseBoard={startFrom} />
        )}
        {result && "text" in result && <BoardText {...result} />}
      </div>
    </Dialog>
  );
}
