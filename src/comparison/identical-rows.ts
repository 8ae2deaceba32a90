import type { Attempt, Warning } from "../attempts/dataset";
import type { Grouping, OptionGroup } from "./grouping";
import { countOf } from "./numbers-in-words";

/** Two real attempts seldom agree on a cost with more digits than this. */
const COINCIDENTAL_DIGITS = 4;

interface Copy {
  copy: Attempt;
  original: Attempt;
}

/** Rows with attempt numbers are left to the reader, which compares those. */
function copiesIn({ tasks }: OptionGroup): Copy[] {
  const copies: Copy[] = [];
  let repeats = 0;
  for (const { attempts } of tasks) {
    if (attempts.length < 2 || attempts[0]!.attemptNumber !== null) continue;
    repeats += attempts.length - 1;
    const byCost = new Map<number, Attempt>();
    for (const copy of attempts) {
      if (!copy.inferenceCost) continue;
      const original = byCost.get(copy.inferenceCost);
      if (original?.outcome === copy.outcome) copies.push({ copy, original });
      else byCost.set(copy.inferenceCost, copy);
    }
  }
  const first = copies[0]?.copy.inferenceCost;
  const costsVary = (): boolean =>
    tasks.some(({ attempts }) =>
      attempts.some((a) => a.inferenceCost && a.inferenceCost !== first),
    );
  // At a flat price, every repeat with the same outcome looks like a copy.
  if (copies.length === 0 || !costsVary()) return [];
  if (2 * copies.length > repeats) return copies;
  return copies.filter(({ copy: { inferenceCost: cost } }) => {
    return Number(cost!.toPrecision(COINCIDENTAL_DIGITS)) !== cost;
  });
}

/** Rows that agree in option, task, outcome and cost were probably pasted or exported twice. */
export function identicalRowWarnings({ options }: Grouping): Warning[] {
  const copies = options.flatMap(copiesIn);
  if (copies.length === 0) return [];
  const { copy, original } = copies[0]!;
  const place = ({ source, sourceRow }: Attempt): string => `${source}, row ${sourceRow}`;
  const message = `${countOf(copies.length, "row")} ${copies.length > 1 ? "repeat" : "repeats"} the option, task, outcome and cost of an earlier row: ${place(copy)} repeats ${place(original)}. All were counted, so delete any that are copies.`;
  return [{ code: "identical-rows", message }];
}
