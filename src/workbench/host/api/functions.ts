import { notImplemented } from "../fault";
import type { GridValue } from "../grid";
import { asRange } from "./range";

type Result = number | { error: string };

/** Worked out when it is loaded, by which time the grid has finished calculating. */
function functionResult(calculate: () => Result): object {
  let result: Result | undefined;
  return {
    get Error(): string | null {
      result ??= calculate();
      return typeof result === "number" ? null : result.error;
    },
    get Value(): number | null {
      result ??= calculate();
      return typeof result === "number" ? result : null;
    },
  };
}

/** Only `>0`, a boolean, and text with no wildcard, operator or digit, which matches in any case. */
function testFor(criterion: unknown): (value: GridValue) => boolean {
  if (criterion === ">0") return (value) => typeof value === "number" && value > 0;
  if (typeof criterion === "boolean") return (value) => value === criterion;
  if (typeof criterion !== "string" || /^$|^[<>=]|[*?~\d]|^(?:true|false)$/i.test(criterion)) {
    throw notImplemented(`the criterion ${JSON.stringify(criterion)}`);
  }
  return (value) => typeof value === "string" && value.toLowerCase() === criterion.toLowerCase();
}

export class FunctionsApi {
  CountA(values: unknown[]): object {
    const ranges = values.map(asRange);
    return functionResult(
      () => ranges.flatMap((range) => range.usedValues()).filter((value) => value !== null).length,
    );
  }

  CountIf(cells: unknown, criterion: unknown): object {
    const [range, test] = [asRange(cells), testFor(criterion)];
    return functionResult(() => range.columnValues().filter(test).length);
  }

  SumIf(cells: unknown, criterion: unknown, summed: unknown): object {
    const [range, test, amounts] = [asRange(cells), testFor(criterion), asRange(summed ?? cells)];
    return functionResult(() => {
      const tested = range.columnValues();
      let total = 0;
      for (const [row, amount] of amounts.columnValues().entries()) {
        if (!test(tested[row] ?? null)) continue;
        if (typeof amount === "number") total += amount;
        else if (amount !== null && typeof amount === "object") return amount;
      }
      return total;
    });
  }
}
