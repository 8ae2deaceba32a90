import { joinArms, limitsAround } from "./arms";
import { Correlation } from "./correlation";
import { tCritical, zCritical } from "./critical-values";
import { effectiveSampleSize, passInterval } from "./pass-interval";
import { grandTotals, type TaskTotals } from "./task-totals";

export interface CostInterval {
  /** Cost per accepted result; null when nothing was accepted. */
  estimate: number | null;
  lower: number;
  /** Infinity means unbounded. */
  upper: number;
  /** The log-scale distances from the estimate to the limits; null with no estimate. */
  down: number | null;
  up: number | null;
  /** The steps on the way, which the workbook shows. */
  working: { shares: Correlation; costArm: number; rateLower: number; correlation: number };
}

/** Any higher, and the uncertainties in cost and in pass rate could cancel out. */
export const MAX_CORRELATION = 0.5;

/**
 * Limits for cost per accepted result, joining those of the mean cost and the pass rate on the log
 * scale (docs/methods.md). Null with under two tasks or no cost, where spread cannot be measured.
 * A caller that has the tasks' grand totals can pass them.
 */
export function costInterval(
  tasks: readonly TaskTotals[],
  confidence: number,
  { cost, accepted, attempts }: TaskTotals = grandTotals(tasks),
): CostInterval | null {
  const z = zCritical(confidence);
  const n = tasks.length;
  if (n < 2 || cost === 0) return null;

  const costAndPasses = new Correlation();
  for (let index = 0; index < tasks.length; index++) {
    const task = tasks[index]!;
    const share = task.attempts / attempts;
    costAndPasses.add(task.cost / cost - share, accepted ? task.accepted / accepted - share : 0);
  }
  const costArm =
    tCritical(confidence, n - 1) * Math.sqrt((n / (n - 1)) * costAndPasses.firstSumOfSquares);

  const rate = accepted / attempts;
  const size = attempts === n ? n : effectiveSampleSize(tasks);
  const [wilsonLower, rateUpper] = passInterval(rate * size, size, confidence);
  // The cap allows for dear failures too rare to have been seen; the square, for skewed costs.
  const rateLower = Math.min(wilsonLower, (size / (size + z * z)) ** 2);
  const correlation = Math.min(MAX_CORRELATION, costAndPasses.value);
  const working = { shares: costAndPasses, costArm, rateLower, correlation };
  if (accepted === 0) {
    const lower = ((cost / attempts) * Math.exp(-costArm)) / rateUpper;
    return { estimate: null, lower, upper: Infinity, down: null, up: null, working };
  }

  const down = joinArms(costArm, Math.log(rateUpper / rate), correlation);
  const up = joinArms(costArm + costArm ** 2, Math.log(rate / rateLower), correlation);
  const estimate = cost / accepted;
  return { estimate, ...limitsAround(estimate, down, up), down, up, working };
}
