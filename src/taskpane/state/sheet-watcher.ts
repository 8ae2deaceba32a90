import type { WorkbookAccess } from "../../excel/workbook-access";

/** Typing and pasting come in bursts; wait this long for one to end before going to Excel. */
export const QUIET_MS = 300;

type Listener = (sheetId: string) => void;

/** Excel is asked once for every sheet's changes, so following another sheet takes no request. */
const feeds = new WeakMap<WorkbookAccess, { listeners: Set<Listener>; started?: Promise<void> }>();

/** Follows edits to some sheets: `onEdit` at each one, and `onQuiet` once a burst has ended. */
export class SheetWatcher {
  private readonly feed;
  private timer?: ReturnType<typeof setTimeout>;
  private sheetIds: string[] = [];

  constructor(
    private readonly workbook: WorkbookAccess,
    private readonly onQuiet: () => void,
    private readonly onEdit?: () => void,
  ) {
    this.feed = feeds.get(workbook) ?? { listeners: new Set() };
    feeds.set(workbook, this.feed);
  }

  /** Takes the place of the sheets watched before. */
  async watch(sheetIds: string[]): Promise<void> {
    const { feed } = this;
    clearTimeout(this.timer);
    this.sheetIds = sheetIds;
    feed.listeners.add(this.listener);
    feed.started ??= this.workbook.watchSheets((id) => feed.listeners.forEach((each) => each(id)));
    try {
      await feed.started;
    } catch (error) {
      feed.started = undefined;
      throw error;
    }
  }

  stop(): void {
    clearTimeout(this.timer);
    this.feed.listeners.delete(this.listener);
  }

  private readonly listener: Listener = (sheetId) => {
    if (!this.sheetIds.includes(sheetId)) return;
    this.onEdit?.();
    clearTimeout(this.timer);
    this.timer = setTimeout(this.onQuiet, QUIET_MS);
  };
}
