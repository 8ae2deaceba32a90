import fc from "fast-check";
import Papa from "papaparse";
import { eachUnquotedRow } from "../../src/importers/unquoted-rows";

function rowsOf(text, limit = Infinity) {
  const rows = [];
  eachUnquotedRow(text, ",", (row, index) => (rows[index] = row), limit);
  return rows;
}

test("splits ragged rows, blank lines and blank cells as Papa Parse does", () => {
  const unit = fc.constantFrom(",", ",", "\n", "a", "1", " ", "é", "😀");
  const property = fc.property(fc.string({ unit, maxLength: 80, size: "max" }), (text) => {
    expect(rowsOf(text)).toStrictEqual(Papa.parse(text, { delimiter: ",", newline: "\n" }).data);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("keeps the cells of a very wide table apart", () => {
  const row = Array.from({ length: 300 }, (_, column) => `cell ${column}`);
  expect(rowsOf(`${row.join()}\n${row.join()}`)).toEqual([row, row]);
});

test("stops at the limit", () => {
  expect(rowsOf("a\nb\nc", 2)).toEqual([["a"], ["b"]]);
});
