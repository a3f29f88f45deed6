// Reads and opens a source argument: a file, standard input or a link.

import { createReadStream, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { open, Universe } from "./engine.js";
import { printable } from "./terminal.js";

/**
 * Reads a file. If it is too large, reads only enough for the engine to refuse it.
 * @param {string} file or `-`
 */
export async function readBytes(file) {
  const { max_file_bytes } = Universe.catalogue();
  const chunks = [];
  let length = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > max_file_bytes) break;
    }
  } catch (error) {
    const { errno = 0, message } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new Error(`cannot read ${file}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
  }
  return Buffer.concat(chunks);
}

/**
 * Opens a source. `settings` override its own, as the attributes of `<life-tank>` do. A `.rule` file
 * that the source needs is looked for in the same folder.
 * @param {string} source
 * @param {Record<string, string>} [settings]
 */
export async function openSource(source, settings) {
  const isLink = /[#=]/.test(source) && !existsSync(source);
  const link = isLink ? Universe.cleaned_link(source) : "";
  const file = isLink ? null : await readBytes(source);
  const others = `${new URLSearchParams(settings)}`;
  const name = isLink ? "the link" : source;
  const origin = file && !settings ? { file } : { element: { link, others, file } };
  const universe = await open(name, origin)
    .catch(async (error) => {
      const table = error.needs && join(isLink ? "." : dirname(source), error.needs);
      if (!table || !existsSync(table)) throw error;
      (await open(table, { file: await readBytes(table) })).free();
      return open(name, origin);
    })
    .catch(({ message }) => {
      throw new Error(`cannot open ${name}: ${message}`);
    });
  // Opening ignores unknown settings, so `get` is called to throw on them.
  for (const setting of Object.keys(settings ?? {})) universe.get(setting);
  for (const warning of universe.warnings()) console.error(`warning: ${printable(warning)}`);
  return universe;
}
