import type { VNode } from "preact";
import type { AnswerOption, Answers } from "../../shim/protocol.js";
import { Button } from "../common/index.js";
import { BoardPicture } from "./board-picture.js";

interface Props {
  options: AnswerOption[];
  onAnswer(answers: Answers): void;
}

/** A picture to press for each way in which the boards could be read. */
export function ReadingChoices({ options, onAnswer }: Props): VNode {
  return (
    <div class="read-boards">
      {options.map(({ answers, board }) => (
        <Button key={board.caption} onClick={() => onAnswer(answers)}>
          <BoardPicture board={board} isDecorative />
          {board.caption}
        </Button>
      ))}
    </div>
  );
}
