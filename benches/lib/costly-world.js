// About the costliest Workshop world that the limits allow.

const HEAD = "world Costly\nboard 2048 by 2048\nstate a black\nstate b white\n";
const RULE = `a becomes b if ${"count(a within 10) + ".repeat(22)}age = 0\n`;

/**
 * As a link.
 * @param {number} starts each goes through the whole board
 */
export function costlyWorld(starts) {
  const rules = HEAD + "start b on 1 cell\n".repeat(starts) + RULE.repeat(33);
  return `${new URLSearchParams({ rules })}`;
}
