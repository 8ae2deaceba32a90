import { attempt, flat, twoOptions } from "../../support/datasets";
import { decisionFor } from "../../support/decisions";
import { varied } from "../../support/scenarios";

const cautions = (rows, policy?) =>
  Object.fromEntries(
    decisionFor(rows, {}, policy).cautions.map(({ code, message }) => [code, message]),
  );
const base = [...varied("A", { cost: 1 }), ...varied("B", { cost: 1.2, shift: 1 })];

test("ordinary data raises none", () => expect(cautions(base)).toEqual({}));

test("says when the other rule for interruptions changes the leader", () => {
  const rows = [
    ...base,
    ...Array.from({ length: 20 }, (_, i) => attempt("A", `x${i}`, "interrupted", 2)),
  ];
  expect(cautions(rows)["interruption-policy"]).toBe(
    "With interrupted attempts left out, A would lead.",
  );
  expect(cautions(rows, { interrupted: "exclude" })["interruption-policy"]).toBe(
    "With interrupted attempts charged, B would lead.",
  );
});

test("says when the other basis changes the leader", () => {
  const rows = [...base, ...varied("A", { cost: 1 })];
  expect(cautions(rows).basis).toBe("Counting tasks instead of attempts, B would lead.");
});

test("says when one task decides the leader, and when it holds much of the spend", () => {
  const rows = [...base, attempt("A", "runaway", "rejected", 60)];
  expect(cautions(rows)).toEqual({
    "dearest-task": "Without the dearest task (runaway), A would lead.",
    "concentrated-spend": "One task (runaway) holds 50% of A's spend.",
  });
});

test("says when an option's costs are all the same", () => {
  expect(cautions(twoOptions())).toEqual({
    "identical-costs": expect.stringContaining("for A and B"),
  });
});

test("says when the leader rarely passes, unless the user has set a minimum", () => {
  const rows = [...base, ...flat("Weak", { tasks: 40, solved: 2, cost: 0.001 })];
  expect(cautions(rows)["low-pass-rate"]).toContain("only 5%, where another option reaches 75%");
  expect(cautions(rows, { minPassRate: 0.01 })["low-pass-rate"]).toBeUndefined();
});

test("says when the leader's unjudged spend would cost it the lead", () => {
  const unjudged = (cost) => [...base, attempt("A", "x", "unjudged", cost)];
  expect(cautions(unjudged(100))["unjudged-policy"]).toBe(
    "With unjudged attempts charged and counted as rejected, B would lead.",
  );
  expect(cautions(unjudged(0.01))["unjudged-policy"]).toBeUndefined();
});

test("says when the lead comes from minutes left blank, but not from minutes of 0", () => {
  const rows = (unrecorded) => [
    ...flat("Timed", { tasks: 40, solved: 24, cost: 0.42, reviewMinutes: 6 }),
    ...flat("Untimed", { tasks: 40, solved: 16, cost: 0.3 }).map((row, index) => ({
      ...row,
      reviewMinutes: index < 3 ? 6 : unrecorded,
    })),
  ];
  // At six minutes a row, Untimed costs 40 × 6.30 ÷ 16 = 15.75, against 40 × 6.42 ÷ 24 = 10.70.
  expect(cautions(rows(undefined), { hourlyRate: 60 })["blank-minutes"]).toMatch(
    /on 37 of Untimed's 40 attempts; .* Timed would lead\.$/,
  );
  expect(cautions(rows(0), { hourlyRate: 60 })["blank-minutes"]).toBeUndefined();
});

test("takes a blank repair for none, unless another option records one on every row", () => {
  const repaired = (option, cost, filled) =>
    flat(option, { tasks: 10, solved: 5, cost }).map((row, index) =>
      index < filled ? { ...row, repairMinutes: 6 } : row,
    );
  const caution = (filled) =>
    cautions([...repaired("A", 2, 1), ...repaired("B", 1, filled)], { hourlyRate: 60 })[
      "blank-minutes"
    ];
  expect(caution(9)).toBeUndefined();
  expect(caution(10)).toMatch(/on 9 of A's 10 attempts; .* B would lead\.$/);
});
