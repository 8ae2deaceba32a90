import { useState } from "react";
import type { Source } from "../../excel/workbook-access";
import { type Failure, failureOf } from "../state/failure";
import { locationOf } from "../state/open-report";
import type { ReportSession } from "../state/report-session";
import { attemptSources } from "../state/sources";

export interface PriceTable {
  /** The table whose prices the report takes. */
  inUse: Source | null;
  busy: boolean;
  failure: Failure | null;
  /** Adds a table of list prices, which the report does not take until it is told to. */
  insert: () => void;
  /** Adds a table for the user to fill in, and takes its prices. */
  insertAndUse: (onlyUnknown: boolean) => void;
  takeSelection: () => void;
  show: () => void;
  stopUsing: () => void;
}

export function usePriceTable(session: ReportSession): PriceTable {
  const { workbook } = session;
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const inUse = session.getState().priceSource;

  function run(work: () => Promise<unknown>): void {
    setBusy(true);
    setFailure(null);
    work()
      .catch((error) => setFailure(failureOf(error, () => run(work))))
      .finally(() => setBusy(false));
  }

  async function insert(onlyUnknown: boolean): Promise<Source> {
    const { analysis, report } = session.getState();
    const material = { tables: analysis?.tables ?? [], priceTable: null, choices: report.choices };
    const sheet = await session.client.runOn(material, (engine, job) =>
      engine.priceTableSheet(job, onlyUnknown),
    );
    return workbook.addSheet(sheet);
  }

  async function selected(): Promise<Source> {
    const search = await workbook.findSource();
    const source = search.kind === "found" ? search.source : null;
    const isAttempts = attemptSources(session.getState()).some(
      ({ sheetId, area }) =>
        sheetId === source?.sheetId && JSON.stringify(area) === JSON.stringify(source.area),
    );
    if (source && !isAttempts) return source;
    throw new Error(
      "Select a cell in your price table first. It needs columns for Model, Input and Output.",
    );
  }

  const take = (source: Source): void => session.setSheets({ priceSource: locationOf(source) });
  return {
    inUse,
    busy,
    failure,
    insert: () => run(() => insert(false)),
    insertAndUse: (onlyUnknown) => run(() => insert(onlyUnknown).then(take)),
    takeSelection: () => run(() => selected().then(take)),
    show: () =>
      inUse && run(() => workbook.selectCell(inUse.sheetId, inUse.area.row, inUse.area.column)),
    stopUsing: () => session.setSheets({ priceSource: undefined }),
  };
}
