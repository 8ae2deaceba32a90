import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { DocumentArrowUpRegular } from "@fluentui/react-icons";
import { type DragEvent, type ReactElement, type ReactNode, useRef, useState } from "react";
import { useCommonStyles } from "../common-styles";
import { LongWork } from "../messages/LongWork";
import type { Opener } from "../state/use-opener";
import { droppedFiles } from "./picked-files";

const useStyles = makeStyles({
  zone: { height: "100%", position: "relative" },
  content: { display: "flex", flexDirection: "column", height: "100%" },
  covered: { opacity: 0 },
  cover: {
    position: "absolute",
    inset: 0,
    zIndex: 1,
    justifyContent: "center",
    padding: tokens.spacingHorizontalXXL,
    textAlign: "center",
    backgroundColor: tokens.colorNeutralBackground1,
  },
  target: {
    alignItems: "center",
    backgroundColor: tokens.colorBrandBackground2,
    outline: `${tokens.strokeWidthThick} dashed ${tokens.colorBrandStroke1}`,
    outlineOffset: `calc(-1 * ${tokens.spacingHorizontalM})`,
    pointerEvents: "none",
  },
  icon: { color: tokens.colorBrandForeground1, fontSize: tokens.fontSizeHero900 },
});

interface Props {
  opener: Opener;
  children: ReactNode;
}

/** The covered controls lose the focus, and Cancel should be one key away. */
function takeFocus(dialog: HTMLElement | null): void {
  if (document.hasFocus()) dialog?.focus();
}

/** Takes files dropped anywhere on the pane, and covers it while they are imported. */
export function DropZone({ opener, children }: Props): ReactElement {
  const common = useCommonStyles();
  const styles = useStyles();
  const [isOver, setOver] = useState(false);
  const isImporting = opener.busy && opener.step === "import";
  const isTarget = isOver && !opener.busy;
  // A drag enters each child before it leaves the last.
  const depth = useRef(0);
  const withFiles =
    (handle?: (transfer: DataTransfer) => void) =>
    (event: DragEvent): void => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      handle?.(event.dataTransfer);
      setOver(depth.current > 0);
    };
  return (
    <div
      className={styles.zone}
      onDragEnter={withFiles(() => depth.current++)}
      onDragOver={withFiles()}
      onDragLeave={withFiles(() => depth.current--)}
      onDrop={withFiles((transfer) => {
        depth.current = 0;
        opener.importFiles(droppedFiles(transfer));
      })}
    >
      <div
        className={mergeClasses(styles.content, (isImporting || isTarget) && styles.covered)}
        inert={isImporting}
      >
        {children}
      </div>
      {isTarget && (
        <section
          aria-label="Drop files"
          className={mergeClasses(common.tightStack, styles.cover, styles.target)}
        >
          <DocumentArrowUpRegular className={styles.icon} />
          <strong className={common.heading}>Drop to import</strong>
          <p className={common.caption}>The attempts go to a new sheet.</p>
        </section>
      )}
      {isImporting && (
        <div
          ref={takeFocus}
          role="dialog"
          aria-modal
          aria-label="Import"
          tabIndex={-1}
          className={mergeClasses(common.stack, styles.cover)}
        >
          <LongWork
            label="Importing…"
            done={opener.importing?.written || undefined}
            onCancel={opener.importing?.cancel}
          />
        </div>
      )}
    </div>
  );
}
