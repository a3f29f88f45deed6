// A Workshop world that is about as slow to start and step as the limits allow.

const HEAD = "world Costly\nboard 2048 by 2048\nstate a black\nstate b white\n";
const RULE = `a becomes b if ${"count(a within 10) + ".repeat(22)}age = 0\n`;

/**
 * The world as a link's parameters.
 * @param {number} starts how many `start` lines; each scans the whole board
 */
export function costlyWorld(starts) {
  const rules = HEAD + "start b on 1 cell\n".repeat(starts) + RULE.repeat(33);
  return `${new URLSearchParams({ rules })}`;
}
