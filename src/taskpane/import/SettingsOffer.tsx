import { Button } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import { Message } from "../messages/Message";
import type { OpenedReport } from "../state/open-report";
import type { ReportSession } from "../state/report-session";

interface Props {
  /** The report that was on show when files with its headers were imported. */
  earlier: OpenedReport;
  session: ReportSession;
}

/** For a corrected or newer export. It asks, since the notes may be untrue of the new results. */
export function SettingsOffer({ earlier, session }: Props): ReactElement | null {
  const [isAnswered, setAnswered] = useState(false);
  if (isAnswered) return null;
  function accept(): void {
    session.setChoices(earlier.report.choices);
    session.setNotes(earlier.report.notes);
    const { priceSource } = earlier.report;
    if (priceSource) session.setSheets({ priceSource });
    setAnswered(true);
  }
  return (
    <Message
      intent="info"
      actions={
        <>
          <Button size="small" onClick={accept}>
            Use them
          </Button>
          <Button size="small" onClick={() => setAnswered(true)}>
            Not now
          </Button>
        </>
      }
    >
      “{earlier.source.sheetName}” has the same headers. Use its columns, policy and notes here too?
    </Message>
  );
}
