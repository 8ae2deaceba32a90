import { compare } from "../../src/comparison/compare";
import { describeReport } from "../../src/report/describe-report";
import { EMPTY_NOTES } from "../../src/report/description";
import { datasetOf, policyWith, twoOptions } from "../support/datasets";

export const area = (row, column, rowCount = 1, columnCount = 1) => ({
  row,
  column,
  rowCount,
  columnCount,
});

/** Cells may be given as bare values. */
export const sheetOf = (rows, more = {}) => ({
  name: "Data",
  rows: rows.map((row) => row.map((cell) => (typeof cell === "object" ? cell : { value: cell }))),
  columnWidths: [],
  rowHeights: {},
  merges: [],
  showGridlines: true,
  ...more,
});

export const AWKWARD_TEXTS = [
  ...["=1+1", "+1", "-1", "@a", "'quoted", "4.10", "1e5", "Mar 3", "TRUE", "#N/A", "50%"],
  ...["  padded  ", "two\nlines", "tab\tbed", '<a href="x">&amp;</a>', "]]>", "日本語 😀"],
  ...["_x0041_", "_x005F_x0041_", "_x0041_x0042_", "_x41_", "bell\u0007", "_x0041\u0001"],
];

/** A workbook that uses everything that a description can hold. */
export const everyFeature = () => ({
  sheets: [
    sheetOf(
      [
        ["Name & <kind>", "Cost\nin $"],
        ["a<b", 1.5],
        ["=c", { value: 3, formula: "=B2*Rate" }],
        [null, null, 2],
      ],
      {
        name: "Bob's data",
        frozenRows: 1,
        table: { name: "Runs", area: area(0, 0, 3, 2) },
        names: [{ name: "Rate", area: area(3, 2) }],
        dropDowns: [{ area: area(1, 0, 2), entries: ["yes", 'say "no"'] }],
        print: { orientation: "landscape", onePage: false },
      },
    ),
    sheetOf(
      [
        [{ value: "Title", style: { bold: true, italic: true, fontSize: 14, color: "#112233" } }],
        [
          { value: 0.5, style: { numberFormat: '0.0" <%>"', shrink: true, align: "right" } },
          {
            value: null,
            style: { fill: "#ffeedd", borderAround: "#111111", borderBottom: "#222222" },
          },
          { value: "words", style: { wrap: true, indent: 2, verticalAlign: "top" } },
        ],
      ],
      {
        name: "Report",
        role: "report",
        showGridlines: false,
        columnWidths: [20, 300],
        rowHeights: { 0: 30, 5: 500 },
        merges: [area(0, 0, 1, 3), area(1, 0)],
        names: [{ name: "Rate", area: area(1, 0) }],
        print: { orientation: "portrait", onePage: true },
        charts: [
          {
            kind: "stacked-bar",
            name: "Costs",
            altText: 'Costs of "a" & <c>\u0001',
            area: area(3, 0, 8, 4),
            numberFormat: "0.00",
            labelShare: 0.3,
            categories: { sheet: "Bob's data", area: area(1, 0, 2) },
            series: [null, "#A9C3CC"].map((color) => ({
              name: "Cost & more",
              values: { sheet: "Bob's data", area: area(1, 1, 2) },
              color,
            })),
          },
        ],
      },
    ),
    sheetOf(
      AWKWARD_TEXTS.map((value, row) => [value, { value, formula: `=A${row + 1}` }]),
      { name: "Texts" },
    ),
    sheetOf([], { name: "Empty" }),
  ],
});

export function twoOptionReport() {
  const dataset = datasetOf(twoOptions());
  const comparison = compare(dataset, policyWith({ hourlyRate: 8 }));
  const about = { notes: EMPTY_NOTES, sourceName: "runs.csv", builtOn: "2026-01-31" };
  return describeReport({ dataset, comparison, ...about });
}
