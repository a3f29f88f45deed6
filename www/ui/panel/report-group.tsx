import type { VNode } from "preact";
import { usePlayer } from "../common/index.js";

/** The world's own table of what the run has shown. */
export function ReportGroup(): VNode {
  const { report } = usePlayer().view;
  const { title = "", columns = [], rows = [] } = report ?? {};
  return (
    <details class="group" open hidden={!report}>
      <summary>{title}</summary>
      <table class="figures">
        <tbody>
          {columns.length > 0 && (
            <tr>
              <td />
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          )}
          {rows.map(([heading, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
