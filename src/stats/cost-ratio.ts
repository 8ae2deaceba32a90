import { joinArms, limitsAround } from "./arms";
import { Correlation } from "./correlation";
import { costInterval, type CostInterval } from "./cost-interval";
import { grandTotals, type TaskTotals } from "./task-totals";

export interface CostRatio {
  /** A's cost per accepted result divided by B's; null when either is undefined. */
  estimate: number | null;
  lower: number;
  /** Infinity means unbounded. */
  upper: number;
  /** Named only when the interval excludes 1. */
  cheaper: "a" | "b" | null;
  /** The steps on the way to an estimate's limits, which the workbook shows. */
  working?: { correlation: number; down: number; up: number };
}

/** A correlation measured on n tasks is lowered by this over n, since few tasks overstate it. */
export const CORRELATION_DISCOUNT = 3;

/**
 * Compares two options' costs per accepted result (docs/methods.md). Paired lists hold the same
 * tasks in the same order. Null when either option has no cost interval.
 */
export function costRatio(
  a: readonly TaskTotals[],
  b: readonly TaskTotals[],
  { confidence, paired }: { confidence: number; paired: boolean },
): CostRatio | null {
  if (paired && a.length !== b.length) {
    throw new RangeError(`Paired options need the same tasks, not ${a.length} and ${b.length}.`);
  }
  const [totalA, totalB] = [grandTotals(a), grandTotals(b)];
  const ofA = costInterval(a, confidence, totalA);
  const ofB = costInterval(b, confidence, totalB);
  if (!ofA || !ofB) return null;

  if (!hasEstimate(ofA) || !hasEstimate(ofB)) {
    return judged(null, { lower: ofA.lower / ofB.upper, upper: ofA.upper / ofB.lower });
  }
  const measured = paired ? influenceCorrelation(a, b, totalA, totalB).value : 0;
  const correlation = Math.max(-1, measured - CORRELATION_DISCOUNT / Math.min(a.length, b.length));
  const estimate = ofA.estimate / ofB.estimate;
  const down = joinArms(ofA.down, ofB.up, correlation);
  const up = joinArms(ofA.up, ofB.down, correlation);
  return {
    ...judged(estimate, limitsAround(estimate, down, up)),
    working: { correlation, down, up },
  };
}

function hasEstimate(
  interval: CostInterval,
): interval is CostInterval & Record<"estimate" | "down" | "up", number> {
  return interval.estimate !== null;
}

function judged(
  estimate: number | null,
  { lower, upper }: { lower: number; upper: number },
): CostRatio {
  return { estimate, lower, upper, cheaper: upper < 1 ? "a" : lower > 1 ? "b" : null };
}

/** How far the tasks that push up one option's cost per accepted result push up the other's. */
export function influenceCorrelation(
  a: readonly TaskTotals[],
  b: readonly TaskTotals[],
  totalA: TaskTotals = grandTotals(a),
  totalB: TaskTotals = grandTotals(b),
): Correlation {
  const correlation = new Correlation();
  a.forEach((task, i) => correlation.add(influence(task, totalA), influence(b[i]!, totalB)));
  return correlation;
}

function influence(task: TaskTotals, total: TaskTotals): number {
  return task.cost / total.cost - task.accepted / total.accepted;
}
