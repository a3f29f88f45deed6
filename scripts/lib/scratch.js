// Temporary files, for programs that read only files.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * @template Result
 * @param {string} name
 * @param {string | Uint8Array} contents
 * @param {(path: string) => Result} use the file is deleted when this returns
 */
export function withScratchFile(name, contents, use) {
  const folder = mkdtempSync(join(tmpdir(), "lifetank-"));
  try {
    const path = join(folder, name);
    writeFileSync(path, contents);
    return use(path);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
