import { useRef, useState } from "react";
import { checkNotCancelled, isCancellation } from "../../excel/workbook-error";
import { type Failure, failureOf } from "../state/failure";
import type { ReportSession } from "../state/report-session";
import {
  copyText,
  download,
  fileName,
  SVG_TYPE,
  type TextForm,
  textOf,
  workbookFile,
  XLSX_TYPE,
} from "./exports";

export type ShareAction = "save" | "open" | "save-chart" | TextForm;

export type ShareOutcome =
  | { kind: "working"; cancel: () => void }
  | { kind: "done"; message: string }
  | { kind: "copy-by-hand"; text: string }
  | { kind: "failed"; failure: Failure };

export interface Sharing {
  last: (ShareOutcome & { action: ShareAction }) | null;
  share: (action: ShareAction) => void;
}

export function useSharing(session: ReportSession): Sharing {
  const [last, setLast] = useState<Sharing["last"]>(null);
  const running = useRef(false);

  async function perform(action: ShareAction, signal: AbortSignal): Promise<ShareOutcome> {
    const request = await session.requestToShare({ signal });
    checkNotCancelled(signal);
    const file = (): Promise<Uint8Array> => workbookFile(session.client, request, signal);
    const done = (message: string): ShareOutcome => ({ kind: "done", message });
    if (action === "open") {
      await session.workbook.openAsNewWorkbook(await file());
      return done("The copy is opening as a new workbook. Save it from there.");
    }
    // A page is never told whether its download arrived.
    if (action === "save") {
      const name = fileName(request, "xlsx");
      download(name, await file(), XLSX_TYPE);
      return done(`Look for “${name}” in your downloads. Not there? Open a copy in Excel.`);
    }
    if (action === "save-chart") {
      const name = fileName(request, "svg");
      download(name, await textOf("SVG", request), SVG_TYPE);
      return done(`Look for “${name}” in your downloads. Not there? Copy the chart instead.`);
    }
    const text = await textOf(action, request);
    return (await copyText(text)) ? done(`Copied as ${action}.`) : { kind: "copy-by-hand", text };
  }

  async function share(action: ShareAction): Promise<void> {
    if (running.current) return;
    running.current = true;
    const cancellation = new AbortController();
    setLast({ action, kind: "working", cancel: () => cancellation.abort() });
    try {
      setLast({ action, ...(await perform(action, cancellation.signal)) });
    } catch (error) {
      const failure = failureOf(error, () => void share(action));
      if (isCancellation(error)) setLast({ action, kind: "done", message: "Cancelled." });
      else setLast({ action, kind: "failed", failure });
    } finally {
      running.current = false;
    }
  }

  return { last, share: (action) => void share(action) };
}
