/* global window */
// The built pane and Microsoft's Office.js in Chromium, over the in-memory host.
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { promisify } = require("node:util");
const { chromium } = require("playwright-core");
const webpack = require("webpack");
const { findProgram } = require("../../test/support/programs");
const configs = require("../../webpack.config");
const { serve } = require("../lib/serve");
const { seededAttempts } = require("./seeded-attempts");

const DIST = path.join(__dirname, "../../dist");
/** The first is four options on ten tasks. The third is near the most that stays live. */
const SIZES = [40, 10_000, 80_000, 100_000];
/** Long enough for the pane to have finished sizing the report. */
const PAUSE_MS = 1_500;

/** Four columns to map, and one that the pane has no reason to read. */
function sheetOf(count) {
  const rows = seededAttempts(count, 1).attempts.map((each, index) => [
    each.option,
    each.task,
    each.inferenceCost,
    each.outcome,
    `Remark ${index}`,
  ]);
  return [["Option", "Task", "Cost", "Outcome", "Remark"], ...rows];
}

/** A copy of the built site, with the page that holds the pane. */
async function assemble(dist, site) {
  for (const part of ["addin", "workbench/pane.html", "workbench/office-js"]) {
    if (!fs.existsSync(path.join(dist, part))) throw new Error("Run npm run build first.");
    fs.cpSync(path.join(dist, part), path.join(site, part), { recursive: true });
  }
  const { module, resolve } = configs.find(({ name }) => name === "workbench");
  const stats = await promisify(webpack)({
    mode: "production",
    module,
    resolve,
    optimization: { minimize: false },
    entry: { page: require.resolve("./pane/page.mjs"), host: require.resolve("./pane/host.mjs") },
    output: { path: path.join(site, "bench") },
  });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
  const page = '<!doctype html><meta charset="utf-8"><body><script src="page.js"></script>';
  fs.writeFileSync(path.join(site, "bench/index.html"), page);
}

function rowOf(attempts, step, { ms, busyMs, longestMs, trips }) {
  const megabytes = (key) => Number((Math.max(...trips.map((t) => t[key])) / 1e6).toFixed(2));
  return {
    attempts,
    step,
    seconds: Number((ms / 1000).toFixed(2)),
    "in the host": Number((busyMs / 1000).toFixed(2)),
    // Chromium reports only the tasks that take 50 ms or more.
    "longest task, ms": longestMs === 0 ? "<50" : Math.round(longestMs),
    "round trips": trips.filter(({ housekeeping }) => !housekeeping).length,
    "request, MB": megabytes("requestBytes"),
    "response, MB": megabytes("responseBytes"),
  };
}

/** A preview runs from the pane's first request, and any other step from the click, until it shows. */
async function measure({ dist = DIST, sizes = SIZES } = {}) {
  const executablePath = findProgram("chromium");
  if (!executablePath) throw new Error("The pane's benchmark needs Chromium, Chrome or Edge.");
  const site = fs.mkdtempSync(path.join(os.tmpdir(), "pane-bench-"));
  let server, browser;
  try {
    await assemble(dist, site);
    server = await serve(site, { port: 0 });
    browser = await chromium.launch({ executablePath });
    const rows = [];
    for (const size of sizes) {
      const sheet = sheetOf(size);
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/bench/`);
      const preview = await page.evaluate(
        (json) => window.bench.preview(json),
        JSON.stringify(sheet),
      );
      if (page.workers().length < 2) throw new Error("The pane's worker did not start.");
      await page.waitForTimeout(PAUSE_MS);
      rows.push(rowOf(size, "preview", preview));
      for (const step of ["build", "rebuild", "share", "import"]) {
        const csv = step === "import" ? sheet.join("\n") : "";
        const figures = await page.evaluate(
          ([name, text]) => window.bench[name](text),
          [step, csv],
        );
        rows.push(rowOf(size, step, figures));
      }
      await page.close();
    }
    return rows;
  } finally {
    await browser?.close();
    server?.close();
    fs.rmSync(site, { recursive: true });
  }
}

module.exports = { measure };
