import type { VNode } from "preact";
import type { Gradebook, GradebookRow, Lesson } from "../../shim/protocol.js";
import { useApp } from "../../ui/app/app-context.js";
import { Button } from "../../ui/common/index.js";

interface Props {
  lesson: Lesson;
  tasks: Gradebook["tasks"];
  row: GradebookRow;
}

/** One student's marks. Each tick or cross opens their answer. */
export function StudentRow({ lesson, tasks, row }: Props): VNode {
  const { lessons } = useApp();
  const { student, problem, warnings, results, solved, unknown, progress } = row;
  const name = (
    <th scope="row">
      <span translate={false}>{student || "No name"}</span>
      {warnings.map((warning) => (
        <p key={warning} class="help caution">
          {warning}
        </p>
      ))}
    </th>
  );
  if (!progress)
    return (
      <tr>
        {name}
        <td colSpan={tasks.length + 1} class="caution">
          {problem}
        </td>
      </tr>
    );

  const remarks = new Map(results.map(({ remark }, index) => [tasks[index][0], remark]));
  return (
    <tr>
      {name}
      <td>{`${unknown > 0 ? "At least " : ""}${solved} of ${tasks.length}`}</td>
      {results.map(({ is_solved, remark }, index) => {
        const [page, task] = tasks[index];
        return is_solved === null ? (
          <td key={page} title={remark}>
            –
          </td>
        ) : (
          <td key={page}>
            <Button
              class={is_solved ? "right" : "wrong"}
              title={remark}
              aria-label={`${student}, ${task}: ${remark}`}
              onClick={() => lessons.launcher.preview(lesson, page, { progress, remarks })}
            >
              {is_solved ? "✓" : "✗"}
            </Button>
          </td>
        );
      })}
    </tr>
  );
}
