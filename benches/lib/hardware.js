// A timing means little without the machine that it was taken on.

import { availableParallelism, cpus, totalmem, type } from "node:os";

export function describeHardware() {
  return [
    cpus()[0]?.model.trim() ?? "unknown processor",
    `${availableParallelism()} cores`,
    `${Math.round(totalmem() / 2 ** 30)} GiB`,
    `${type()} ${process.arch}`,
    `Node ${process.versions.node}`,
  ].join(", ");
}
