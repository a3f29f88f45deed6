// How a script reports progress and failure.

/** A failure that the user can act on, so it is shown without a stack trace. */
export class Failure extends Error {}

/** @param {string} step */
export function announce(step) {
  console.log(`\n> ${step}`);
}

/**
 * Runs a script's body, giving it the words typed after `npm run NAME --`.
 * @param {(words: string[]) => Promise<void>} body
 */
export async function task(body) {
  try {
    await body(process.argv.slice(2));
  } catch (error) {
    console.error(error instanceof Failure ? `\n${error.message}` : error);
    process.exitCode = 1;
  }
}
