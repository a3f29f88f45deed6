// Everything that Lifetank paints over the cells.

import type { Overlays } from "../../shim/painter.js";
import { paintAxisLabels, paintLearnMarks } from "./learn-marks.js";
import { paintMarks } from "./marks.js";
import { paintZones } from "./zones.js";

export const OVERLAYS: Overlays = {
  paintOnBoard: paintZones,
  paintOnTop(context, frame, look) {
    paintLearnMarks(context, frame.marks, look);
    paintMarks(context, frame, look);
    paintAxisLabels(context, frame.axis_labels, look);
  },
};
