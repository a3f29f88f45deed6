import type { VNode } from "preact";
import type { Answers, DistinguishingBoard, Verdict } from "../../shim/protocol.js";
import { Button } from "../common/index.js";
import { BoardText } from "./board-text.js";
import { CheckedBoards } from "./checked-boards.js";
import { ReadingChoices } from "./reading-choices.js";
import { SizeQuestion } from "./size-question.js";

interface Props {
  verdict: Verdict;
  /** The answers that the user has given so far. */
  answers: Answers;
  /** Called with the earlier answers and the new one. */
  onAnswer(answers: Answers): void;
  onUseBoard(board: DistinguishingBoard): void;
}

/** What the checker found, any question that it has, and the boards as it read them. */
export function VerdictView({ verdict, answers, onAnswer, onUseBoard }: Props): VNode {
  const { summary, checked, diagnosis, distinguishing_board: board, clarification } = verdict;
  const options = clarification?.options ?? [];
  const addAnswer = ({ alive, rows, columns }: Answers) =>
    onAnswer({
      alive: alive ?? answers.alive,
      rows: rows ?? answers.rows,
      columns: columns ?? answers.columns,
    });
  return (
    <>
      <div>
        <h3 class={checked.verdict}>{summary}</h3>
        {checked.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        <p>{diagnosis}</p>
        <ul>
          {checked.mistakes.map((mistake) => (
            <li key={mistake}>{mistake}</li>
          ))}
        </ul>
        {board && (
          <>
            <BoardText label={board.caption} text={board.text} />
            <Button class="primary" onClick={() => onUseBoard(board)}>
              Use it as the starting board
            </Button>
          </>
        )}
        {options.length > 0 && <ReadingChoices options={options} onAnswer={addAnswer} />}
        {clarification && options.length === 0 && <SizeQuestion onAnswer={addAnswer} />}
      </div>
      {options.length === 0 && <CheckedBoards verdict={verdict} />}
    </>
  );
}
