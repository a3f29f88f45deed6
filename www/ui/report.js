// The world's own table of what the run has shown.

import { byId, element, setText } from "./dom.js";

/** @import { LegacyPlayer as Player } from "../core/legacy-player.js" */

/** @param {Player} player */
export function mountReport(player) {
  const [title, table] = byId("report").children;
  player.on("progress", () => {
    const report = player.view.report;
    byId("report").hidden = !report;
    if (!report) return;
    setText(title, report.title);
    const headings = report.columns.map((column) => element("th", { scope: "col" }, column));
    const rows = report.rows.map(([heading, ...cells]) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, heading),
        ...cells.map((cell) => element("td", {}, cell)),
      ),
    );
    if (headings.length > 0) rows.unshift(element("tr", {}, element("td"), ...headings));
    table.replaceChildren(...rows);
  });
}
