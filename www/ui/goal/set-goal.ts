import { Writing } from "../../core/engine.js";
import { runJob } from "../../core/job.js";
import { request } from "../../core/lesson-requests.js";
import type { Player } from "../../core/player.js";
import type { GoalSpec } from "../../shim/protocol.js";

/** Any later, a warning about the goal would seem to come from nowhere. */
const LONGEST_CHECK_MS = 3000;

/** Returns whether the board took the goal. A warning may follow, say that it has no solution. */
export function setGoal(player: Player, goal: GoalSpec): boolean {
  if (!player.dispatch({ goal: { set: goal } })) return false;
  // If the check fails, trying the goal will say why.
  warnOfFlaws(player).catch(() => {});
  return true;
}

async function warnOfFlaws({ universe, notices }: Player): Promise<void> {
  const scene = new TextDecoder().decode(await runJob(new Writing(universe, "lesson_page")));
  const page = { id: 0, heading: "", text: "", scene };
  const warning = await request({ check_goal: page }, AbortSignal.timeout(LONGEST_CHECK_MS));
  if (warning) notices.showNews(warning);
}
