import type { Comparison, Limits } from "../comparison/comparison";
import type {
  Baseline,
  Decision,
  Escalation,
  Frontier,
  FrontierPoint,
  Retries,
  Segment,
  Settling,
  Topic,
  WayOfWorking,
} from "../comparison/decision/decision";
import { TOPIC_LABELS, unlikeTasksWords } from "../comparison/decision/findings";
import { countOf, formatCount, formatSetting } from "../comparison/numbers-in-words";
import { onBasis } from "../comparison/option-result";
import { roundTo } from "../comparison/rounding";
import {
  type Figure,
  type FigureKind,
  lower,
  NOT_APPLICABLE,
  UNPAIRED,
  upper,
  SHORT_UNRANKED_REASONS,
} from "./figures";
import { NO_LIMIT, UNDEFINED, UNKNOWN, wordForNoCost } from "./format";

// The tables behind the findings, as every form of the report shows them.

export interface DetailColumn {
  key: string;
  header: string;
  /** A `label` reads from the left, and only a table's last column may be one. */
  kind: FigureKind | "label";
  figures: Figure[];
  /** Shorter words for each row, where the full ones would not fit. */
  brief?: string[];
}

export interface DetailTable {
  topic: Topic;
  title: string;
  notes: string[];
  /** The first column. */
  labelHeader: string;
  labels: string[];
  columns: DetailColumn[];
  /** The figures are too thin to show, and the notes say so. */
  showsNotesOnly?: boolean;
}

type ColumnOf<Row> = [
  key: string,
  header: string,
  kind: DetailColumn["kind"],
  figure: (row: Row) => Figure | null | undefined,
];

function table<Row>(
  heading: Pick<DetailTable, "topic" | "notes" | "showsNotesOnly"> & { title?: string },
  rows: readonly Row[],
  [labelHeader, label]: [string, (row: Row) => string],
  columns: ColumnOf<Row>[],
): DetailTable {
  return {
    ...heading,
    title: heading.title ?? TOPIC_LABELS[heading.topic],
    labelHeader,
    labels: rows.map(label),
    columns: columns.map(([key, header, kind, figure]) => {
      return { key, header, kind, figures: rows.map((row) => figure(row) ?? NOT_APPLICABLE) };
    }),
  };
}

function limitColumns<Row>(
  of: string,
  kind: FigureKind,
  limits: (row: Row) => Limits | null | undefined,
): ColumnOf<Row>[] {
  const either = (pick: typeof lower) => (row: Row) => {
    const found = limits(row);
    return found === undefined ? undefined : pick(found);
  };
  return [
    ["low", `${of}: low`, kind, either(lower)],
    ["high", `${of}: high`, kind, either(upper)],
  ];
}

export function segmentTable(
  { name, tasks, options, verdict, tooFewTasks }: Segment,
  { policy }: Comparison,
): DetailTable {
  const isByTask = policy.basis === "task";
  const unranked = options.flatMap(({ name, unrankedCode }) =>
    unrankedCode && !tooFewTasks ? `${name} (${SHORT_UNRANKED_REASONS[unrankedCode]})` : [],
  );
  const unrankedWords =
    unranked.length > 0 ? ` Unranked, and listed last: ${unranked.join(", ")}.` : "";
  const title = `Segment “${name}”, ${countOf(tasks, "task")}`;
  return table(
    {
      topic: "segments",
      title,
      notes: [verdict.text + unrankedWords],
      showsNotesOnly: tooFewTasks,
    },
    options,
    ["Option", (o) => o.name],
    [
      ["total", "Total included cost", "money", (o) => o.totalCost ?? UNKNOWN],
      [
        "results",
        isByTask ? "Solved, with a cost" : "Accepted, with a cost",
        "count",
        (o) => onBasis(o.priced, policy.basis)[0],
      ],
      ["each", "Cost per accepted result", "money", (o) => o.costPerAccepted ?? wordForNoCost(o)],
      ...limitColumns("Cost", "money", (o: Segment["options"][number]) => o.costInterval),
      [
        "passes",
        isByTask ? "Solved tasks" : "Accepted attempts",
        "count",
        (o) => onBasis(o, policy.basis)[0],
      ],
      ["tries", isByTask ? "Tasks" : "Attempts", "count", (o) => onBasis(o, policy.basis)[1]],
      ["rate", "Pass rate", "percent", (o) => o.passRate ?? UNKNOWN],
    ],
  );
}

function settlingTable({ rivals, assumption }: Settling): DetailTable {
  const ifWithinReach =
    (key: "totalTasks" | "moreTasks" | "cost") => (rival: Settling["rivals"][number]) =>
      rival.tooClose ? "too close" : rival[key];
  return table(
    { topic: "settling", notes: [assumption] },
    rivals,
    ["Against", (r) => r.rival],
    [
      ["total", "Tasks needed in all", "count", ifWithinReach("totalTasks")],
      ["more", "More tasks for each", "count", ifWithinReach("moreTasks")],
      ["cost", "Cost of running both", "money", ifWithinReach("cost")],
    ],
  );
}

function baselineTable({ name, confidence, comparisons }: Baseline): DetailTable {
  const note = `Each option's cost per accepted result ÷ the baseline's. To allow for ${countOf(comparisons.length, "comparison")}, the limits are at ${formatSetting(roundTo(confidence, 5))} confidence.`;
  return table(
    { topic: "baseline", title: `Against the baseline, ${name}`, notes: [note] },
    comparisons,
    ["Option", (c) => c.option],
    [
      ["tasks", "Tasks compared", "count", (c) => (c.paired ? c.tasks : UNPAIRED)],
      ["ratio", "Cost ratio", "ratio", (c) => c.ratio ?? UNDEFINED],
      ...limitColumns("Ratio", "ratio", (c: Baseline["comparisons"][number]) => c.interval),
      ["both", "Solved by both", "count", (c) => c.counts?.both],
      ["onlyOption", "This one only", "count", (c) => c.counts?.onlyLeader],
      ["onlyBaseline", "Baseline only", "count", (c) => c.counts?.onlyRival],
      ["neither", "Neither", "count", (c) => c.counts?.neither],
      [
        "finding",
        "Finding",
        "label",
        (c) => c.finding.replace("-", " ") + (c.provisional ? " (provisional)" : ""),
      ],
    ],
  );
}

const STANDINGS: FrontierPoint["status"][] = ["efficient", "beaten-by-mix", "beaten"];

/** By standing, then cheapest first, so that each series of the chart is one run of rows. */
export function frontierRows({ points }: Frontier): FrontierPoint[] {
  return STANDINGS.flatMap((standing) => points.filter(({ status }) => status === standing));
}

function frontierTable(frontier: Frontier): DetailTable {
  const { notPlotted } = frontier;
  const points = frontierRows(frontier);
  const numbers = new Map(points.map(({ option }, index) => [option, index + 1]));
  const notes = [
    "One try at each task. A mix gives some tasks to one option and the rest to another. These are estimates, with no allowance for chance.",
    ...(frontier.onFewerTasks.length > 0 ? [unlikeTasksWords(frontier)] : []),
    ...(notPlotted.length > 0
      ? [`Left out, with no accepted result or no usable cost: ${notPlotted.join(", ")}.`]
      : []),
  ];
  const standing = ({ status }: FrontierPoint, beatenBy: string[]): string =>
    status === "efficient"
      ? "efficient"
      : `beaten by ${status === "beaten" ? "" : "a mix of "}${beatenBy.join(" and ")}`;
  const described = table(
    { topic: "frontier", notes },
    points,
    ["Option", (p) => p.option],
    [
      ["number", "No. on the chart", "count", (p) => numbers.get(p.option)],
      ["cost", "Cost of one try at a task", "money", (p) => p.costPerTask],
      ["rate", "Pass rate", "percent", (p) => p.passRate],
      ["price", "Price of each extra result", "money", (p) => p.step?.pricePerExtraResult],
      ["standing", "Standing", "label", (p) => standing(p, p.beatenBy)],
    ],
  );
  described.columns.at(-1)!.brief = points.map((point) =>
    standing(
      point,
      point.beatenBy.map((option) => `no. ${numbers.get(option)}`),
    ),
  );
  return described;
}

/** Has a row for every option, in rank order, so that a live sheet can show whichever are ranked. */
export function breakEvenTable({ options, decision }: Comparison): DetailTable {
  const rows = options.map(({ name }) => ({
    name,
    line: decision.breakEven?.lines.find((line) => line.option === name),
  }));
  const note =
    "An accepted result costs its cash plus its hours at the hourly rate. The rates are estimates, with no allowance for chance.";
  return table(
    { topic: "break-even", notes: [note] },
    rows,
    ["Option", (row) => row.name],
    [
      ["cash", "Cash per result", "money", ({ line }) => line?.cash],
      ["hours", "Hours per result", "ratio", ({ line }) => line?.hours],
      [
        "origin",
        "Hours are",
        "word",
        ({ line }) => line && (line.hoursAreAssumed ? HOURS_ARE.assumed : HOURS_ARE.recorded),
      ],
      ["from", "Cheapest from this rate", "money", ({ line }) => line?.leads?.from],
      ["to", "Up to this rate", "money", ({ line }) => line?.leads && (line.leads.to ?? NO_LIMIT)],
    ],
  );
}

export const HOURS_ARE = { assumed: "assumed", recorded: "recorded" } as const;

/** Has a row for every option, as the break-even table has. */
export function budgetTable({ options, decision }: Comparison): DetailTable {
  const rows = options.map(({ name }) => ({
    name,
    line: decision.budget?.lines.find((line) => line.option === name),
  }));
  const note =
    "For the volume of accepted results, at one try a task and with recorded hours only. It assumes the same mix of tasks as here, and that a failed task can be dropped or replaced; if every task must be finished, give a cost for finishing one by hand.";
  return table(
    { topic: "budget", notes: [note] },
    rows,
    ["Option", (row) => row.name],
    [
      ["spend", "Expected spend", "money", ({ line }) => line?.expectedSpend],
      ...limitColumns("Spend", "money", ({ line }: (typeof rows)[number]) => line?.range),
      ["cash", "Of it, cash", "money", ({ line }) => line?.cash],
      ["hours", "Staff hours", "hours", ({ line }) => line?.staffHours],
      ["unsolved", "Tasks left unsolved", "count", ({ line }) => line?.unsolvedTasks],
      ["finishing", "Finishing them by hand", "money", ({ line }) => line?.finishingSpend],
      ["all", "Spend with finishing", "money", ({ line }) => line?.spendWithFinishing],
      ["perTask", "Cost per finished task", "money", ({ line }) => line?.costPerFinishedTask],
    ],
  );
}

function wayColumns<Row extends WayOfWorking>(): ColumnOf<Row>[] {
  return [
    ["cost", "Expected cost per task", "money", (row) => row.costPerTask],
    ["each", "Cost per accepted result", "money", (row) => row.costPerAccepted ?? UNDEFINED],
    ...limitColumns("Cost", "money", (row: Row) => row.costInterval),
  ];
}

const FRESH_TRIES = "It assumes fresh attempts, and a check that spots every failure.";

function retriesTable(retries: Retries[]): DetailTable {
  const rows = retries.flatMap(({ option, tasks, tries }) =>
    tries.map((each) => ({ option, tasks, ...each })),
  );
  const note = `Up to k tries at a task, stopping at the first pass. Cost ÷ pass rate would misprice this, since retries land on the hard tasks. The limits count each task once, and so can be wider than Report's. ${FRESH_TRIES}`;
  return table(
    { topic: "retries", notes: [note] },
    rows,
    ["Option", (row) => row.option],
    [
      ["k", "Tries, k", "count", (row) => row.k],
      ["tasks", "Tasks", "count", (row) => row.tasks],
      ["solved", "Solved: pass@k", "percent", (row) => row.passAtK],
      ["all", "All pass: pass^k", "percent", (row) => row.passAllK],
      ...wayColumns<(typeof rows)[number]>(),
    ],
  );
}

function escalationTable(escalation: Escalation): DetailTable {
  const { first, second, firstAlone, secondAlone, tasks } = escalation;
  const rows = [
    { name: `${first}, then ${second}`, ...escalation },
    { name: `${first} alone`, ...firstAlone },
    { name: `${second} alone`, ...secondAlone },
  ];
  const note = `On the ${countOf(tasks, "task")} that both tried, one try each. ${FRESH_TRIES}`;
  return table(
    { topic: "escalation", notes: [note] },
    rows,
    ["Way of working", (row) => row.name],
    [
      ["solved", "Solved", "percent", (row) => row.shareSolved],
      ...wayColumns<(typeof rows)[number]>(),
    ],
  );
}

function disagreementsTable(
  { options, tasks }: NonNullable<Decision["disagreements"]>,
  most: number,
): DetailTable {
  const title = `${countOf(tasks.length, "task")} solved by only one of ${options.join(" and ")}`;
  const sides = options.map((option) => tasks.filter(({ solvedBy }) => solvedBy === option));
  const [first = [], second = []] = sides;
  // From both sides, since the first few are all the leader's.
  const ofSecond = Math.min(second.length, Math.max(Math.floor(most / 2), most - first.length));
  const shown = [...first.slice(0, most - ofSecond), ...second.slice(0, ofSecond)];
  const split = options.map((option, side) => `${formatCount(sides[side]!.length)} by ${option}`);
  const notes =
    tasks.length > most
      ? [
          `${split.join(" and ")}; ${formatCount(most)} are shown. The pane and the command's JSON list them all.`,
        ]
      : [];
  return table(
    { topic: "disagreements", title, notes },
    shown,
    ["Task", (row) => row.task],
    [["solvedBy", "Solved by", "label", (row) => row.solvedBy]],
  );
}

/** The long list comes last. With `evenIfEmpty`, there is room for the tables that an input can fill. */
export function detailTables(
  comparison: Comparison,
  { mostTasks, evenIfEmpty = false }: { mostTasks: number; evenIfEmpty?: boolean },
): DetailTable[] {
  const {
    segments,
    settling,
    baseline,
    frontier,
    breakEven,
    retries,
    escalation,
    budget,
    disagreements,
  } = comparison.decision;
  return [
    frontier && frontierTable(frontier),
    settling && settlingTable(settling),
    baseline && baselineTable(baseline),
    (breakEven || (evenIfEmpty && comparison.options.length > 1)) && breakEvenTable(comparison),
    (budget || evenIfEmpty) && budgetTable(comparison),
    escalation && escalationTable(escalation),
    ...(segments ?? []).map((segment) => segmentTable(segment, comparison)),
    retries && retriesTable(retries),
    disagreements?.tasks.length && disagreementsTable(disagreements, mostTasks),
  ].filter((each): each is DetailTable => typeof each === "object" && each !== null);
}
