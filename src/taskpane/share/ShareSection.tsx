import {
  Button,
  Field,
  makeStyles,
  mergeClasses,
  Spinner,
  Textarea,
  tokens,
} from "@fluentui/react-components";
import { type ReactElement, useEffect, useRef } from "react";
import { useCommonStyles } from "../common-styles";
import { FailureMessage } from "../messages/FailureMessage";
import { LongWork } from "../messages/LongWork";
import { Message } from "../messages/Message";
import { FEW_ATTEMPTS } from "../state/report-request";
import type { ReportSession } from "../state/report-session";
import type { SessionState } from "../state/session-state";
import { type ShareAction, type Sharing, useSharing } from "./use-sharing";

const useStyles = makeStyles({
  group: { rowGap: tokens.spacingVerticalS },
  pairs: { display: "grid", gridTemplateColumns: "1fr 1fr", gap: tokens.spacingHorizontalS },
  text: { fontFamily: tokens.fontFamilyMonospace, fontSize: tokens.fontSizeBase200 },
});

interface Props {
  session: ReportSession;
  state: SessionState;
  /** Why there is no report to share yet. */
  obstacle: string | null;
}

export function ShareSection({ session, state, obstacle }: Props): ReactElement {
  const common = useCommonStyles();
  const styles = useStyles();
  const { last, share } = useSharing(session);
  useEffect(() => void session.lookForFunctions(), [session]);

  const working = last?.kind === "working";
  const button = (action: ShareAction, label: string, size?: "small"): ReactElement => (
    <Button
      size={size}
      icon={working && last.action === action ? <Spinner size="extra-tiny" aria-hidden /> : null}
      disabledFocusable={obstacle !== null || state.building || working}
      onClick={(event) => event.detail < 2 && share(action)}
    >
      {label}
    </Button>
  );
  const isWorkbook = last?.action === "save" || last?.action === "open";
  const isSlow = (state.analysis?.reading.dataset?.attemptCount ?? 0) >= FEW_ATTEMPTS;
  return (
    <>
      {state.usesFunctions && (
        <Message intent="warning" title="Send the copy, not this workbook">
          This one has EVAL formulas, so readers without the add-in may see #NAME? there. The copy
          has none.
        </Message>
      )}
      {state.ledgerEdited && (
        <Message intent="warning" title="Corrections in Ledger are left out">
          Everything shared here is made from “{state.source.sheetName}”. To include your
          corrections, make them there too.
        </Message>
      )}
      <div className={mergeClasses(common.stack, styles.group)}>
        <p className={common.caption}>
          {state.size === "values-only"
            ? "A separate workbook that needs no add-in. At this size it holds values only."
            : "A separate workbook that recalculates without the add-in. It leaves out your other sheets and unused columns."}
        </p>
        {button("save", "Save a copy to share")}
        {button("open", "Open a copy in Excel")}
        <Outcome last={isWorkbook && obstacle === null ? last : null} isSlow={isSlow} />
      </div>
      <div className={mergeClasses(common.stack, styles.group)}>
        <h3 className={common.heading}>For a post or document</h3>
        <div className={styles.pairs}>
          {button("Markdown", "Copy as Markdown", "small")}
          {button("CSV", "Copy as CSV", "small")}
          {button("SVG", "Copy chart as SVG", "small")}
          {button("save-chart", "Save chart as SVG", "small")}
        </div>
        <Outcome last={!isWorkbook && obstacle === null ? last : null} isSlow={isSlow} />
      </div>
    </>
  );
}

function Outcome({ last, isSlow }: { last: Sharing["last"]; isSlow: boolean }): ReactElement {
  const common = useCommonStyles();
  const styles = useStyles();
  const box = useRef<HTMLTextAreaElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    box.current?.focus();
    if (last?.kind === "done") status.current?.scrollIntoView?.({ block: "nearest" });
  }, [last]);
  return (
    <>
      <p ref={status} role="status" className={mergeClasses(common.caption, common.status)}>
        {last?.kind === "done" && last.message}
      </p>
      {last?.kind === "working" && isSlow && (
        <LongWork label="Making the copy…" onCancel={last.cancel} />
      )}
      {last?.kind === "failed" && <FailureMessage step="share" failure={last.failure} />}
      {last?.kind === "copy-by-hand" && (
        <Field
          label={`${last.action} to copy`}
          hint="The pane can’t use the clipboard here. Press Ctrl+C, or ⌘C on a Mac."
        >
          <Textarea
            ref={box}
            readOnly
            rows={6}
            textarea={{ className: styles.text }}
            value={last.text}
            onFocus={(event) => event.target.select()}
          />
        </Field>
      )}
    </>
  );
}
