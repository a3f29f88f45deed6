// Describes this machine, since a timing means little without it.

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
