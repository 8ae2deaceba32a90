import { linkClassNames, makeStyles, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import type { WorkbookAccess } from "../excel/workbook-access";
import { FORCED_COLORS } from "./common-styles";
import { DropZone } from "./import/DropZone";
import { ErrorBoundary } from "./messages/ErrorBoundary";
import { StartAfresh } from "./messages/FailureMessage";
import { ReportScreen } from "./ReportScreen";
import { StartScreen } from "./StartScreen";
import { useOpener } from "./state/use-opener";
import { useFocusKeeper } from "./use-focus-keeper";

const useStyles = makeStyles({
  pane: {
    display: "flex",
    flexDirection: "column",
    height: "100vh",
    backgroundColor: tokens.colorNeutralBackground1,
    // Option and column names can be long and have no spaces.
    overflowWrap: "anywhere",
    // Most links here are buttons, which high-contrast mode colours like plain text.
    [FORCED_COLORS]: { [`& .${linkClassNames.root}`]: { textDecorationLine: "underline" } },
    // The browser's own ring differs from Fluent's, and can be faint on a dark theme.
    "& [tabindex='-1']:focus-visible, & h3 > button:focus-visible": {
      outline: `${tokens.strokeWidthThick} solid ${tokens.colorStrokeFocus2}`,
      outlineOffset: tokens.spacingHorizontalXXS,
      borderRadius: tokens.borderRadiusMedium,
    },
  },
});

export function App({ workbook }: { workbook: WorkbookAccess }): ReactElement {
  return (
    <div ref={useFocusKeeper()} className={useStyles().pane}>
      <ErrorBoundary>
        <CurrentScreen workbook={workbook} />
      </ErrorBoundary>
    </div>
  );
}

function CurrentScreen({ workbook }: { workbook: WorkbookAccess }): ReactElement {
  const opener = useOpener(workbook);
  const { session } = opener;
  return (
    <DropZone opener={opener}>
      <StartAfresh value={opener.startAfresh}>
        {session ? (
          <ReportScreen key={session.getState().report.id} session={session} opener={opener} />
        ) : (
          <StartScreen opener={opener} />
        )}
      </StartAfresh>
    </DropZone>
  );
}
