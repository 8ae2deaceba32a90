import { minutesIn, MINUTES_PER_HOUR, ownTreatment } from "../counting";
import type { Contender } from "../head-to-head";
import { formatCount } from "../numbers-in-words";
import { rankKey } from "../rounding";
import type { Caution } from "./decision";
import { type Evidence, groupOf, rankedIn } from "./evidence";

interface Filled {
  contender: Contender;
  blank: number;
  rows: number;
  /** Its cost per accepted result, had each blank row taken as long as its average recorded one. */
  cost: number;
}

function withBlanksFilled(evidence: Evidence, contender: Contender): Filled {
  const { policy } = evidence;
  let [rows, blank, minutes] = [0, 0, 0];
  for (const { attempts } of groupOf(evidence, contender).tasks) {
    for (const row of attempts) {
      if (ownTreatment(row, policy) !== "included") continue;
      rows++;
      if (row.reviewMinutes === undefined && row.repairMinutes === undefined) blank++;
      minutes += minutesIn(row);
    }
  }
  const addedHours = blank < rows ? (blank * minutes) / (rows - blank) / MINUTES_PER_HOUR : 0;
  const { totalCost, costPerAccepted } = contender.result;
  const cost = costPerAccepted! * (1 + (addedHours * policy.hourlyRate!) / totalCost!);
  return { contender, blank, rows, cost };
}

/** A blank counts as no time, which flatters an option whose time was seldom written down. */
export function leadFromBlankMinutes(evidence: Evidence): Caution[] {
  const ranked = rankedIn(evidence);
  if (!evidence.policy.hourlyRate || !ranked[0]?.result.humanHours) return [];
  const filled = ranked.map((contender) => withBlanksFilled(evidence, contender));
  const leader = filled[0]!;
  const [best] = filled.sort((a, b) => rankKey(a.cost) - rankKey(b.cost));
  if (best === leader) return [];
  const message = `Minutes are blank, and so count as 0, on ${formatCount(leader.blank)} of ${leader.contender.result.name}'s ${formatCount(leader.rows)} attempts; if blanks took as long as each option's recorded attempts, ${best!.contender.result.name} would lead.`;
  return [{ code: "blank-minutes", message }];
}
