import { figuresOf, importedRows, jsonReport, runCommand } from "../support/command";

const imported = (csv, ...flags) => importedRows(["r.csv", ...flags], { "r.csv": csv });
const report = (csv, ...flags) => jsonReport(["r.csv", ...flags], { "r.csv": csv });

test("prints role headers, with the tokens beside a cost", async () => {
  const { csv } = await imported(
    "Model;Ticket;Passed;Spend;prompt_tokens;completion_tokens;Prompt\nA;t1;no;0,5;7;2;secret",
  );
  expect(csv).toBe(
    "option,task,outcome,cost,model,input_tokens,output_tokens\nA,t1,rejected,0.5,A,7,2\n",
  );
});

test("needs neither verdicts nor a known model", async () => {
  const { rows } = await imported("option,task,input_tokens,output_tokens\nmine,t1,10,2");
  expect(rows).toMatchObject([{ option: "mine", outcome: "", cost: "", output_tokens: "2" }]);
});

test("leaves blanks beside ticks blank, for the report to ask about", async () => {
  const { rows } = await imported("option,outcome,cost\nA,pass,1\nA,,2");
  expect(rows.map(({ outcome }) => outcome)).toEqual(["accepted", ""]);
});

test("still leaves that question open when a status marks one blank as a timeout", async () => {
  const { csv } = await imported(
    "option,accepted,cost,status\nA,✓,1,done\nA,,2,done\nA,,4,timeout",
  );
  expect((await runCommand(["report", "r.csv"], { "r.csv": csv })).stderr).toContain("--unjudged");
  const { options } = await report(csv, "--unjudged", "exclude");
  expect(options).toMatchObject([{ interrupted: 1, costPerAccepted: 5 }]);
});

test("keeps minutes of 0 apart from blank ones", async () => {
  const { rows } = await imported("option,outcome,cost,review_minutes\nA,pass,1,0\nA,fail,2,");
  expect(rows.map((row) => row.review_minutes)).toEqual(["0", ""]);
});

test("keeps labels from running as formulas", async () => {
  const { rows } = await imported("option,task,outcome,cost\n=1+1,@t,pass,1");
  expect(rows).toMatchObject([{ option: "'=1+1", task: "'@t" }]);
});

test("prints nothing while a question is open", async () => {
  const result = await runCommand(["import", "r.csv"], { "r.csv": 'outcome,cost\npass,"1,234"' });
  expect(result).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("--decimal-mark"),
  });
});

test.each(
  [
    [
      "odd labels",
      "option,task,outcome,cost\n=A,-1,pass,1.234\n''+B,\"a,\nb\",error,0.0000001\n4.10,t,0.5,",
    ],
    [
      "euros and minutes",
      "option;outcome;cost;tool cost;review minutes\nA;pass;1,5 €;2 €;30",
      "--hourly-rate 60",
    ],
    ["totals", "option,cost,attempts,accepted\nA,4.2,10,6\nB,3,10,0\nC,3,10,"],
    ["counts for each task", "option,task,cost,attempts,accepted_count\nA,t1,4,3,2\nA,t2,3,2,0"],
    ["a wide sheet", "task,A cost,A passed,B cost,B passed\nt1,1,yes,2,no\nt2,3,no,4,yes"],
    ["ticks and pending rows", "option,outcome,cost\nA,pass,1\nA,pending,2"],
    [
      "gates and scores",
      "option,score,gate,cost\nA,8,pass,1\nA,9,fail,2\nA,3,pass,4",
      "",
      "--threshold 7",
    ],
    [
      "ticks and blanks",
      "option,outcome,cost\nA,pass,1\nA,,2",
      "--unjudged reject",
      "--unjudged reject",
    ],
    ["unreadable rows", "option,outcome,cost\nA,pass,1\nA,?,2", "--skip-invalid", "--skip-invalid"],
    [
      "tokens of two models",
      "option,task,part,model,outcome,uncached_input_tokens,cache_read_tokens,output_tokens,is_batch\n" +
        "A,t,1,gpt-4o,pass,1000,500,100,TRUE\nA,t,2,gpt-4o-mini,pass,2000,,300,",
    ],
  ].map(([name, csv, both = "", first = ""]) => [name, csv, both, first]),
)("a report on its output is the same for %s", async (_, csv, reportFlags, importFlags) => {
  const split = (flags) => flags.split(" ").filter(Boolean);
  const original = await report(csv, ...split(reportFlags), ...split(importFlags));
  const again = await report(
    (await imported(csv, ...split(importFlags))).csv,
    ...split(reportFlags),
  );
  expect(figuresOf(again)).toEqual(figuresOf(original));
});
