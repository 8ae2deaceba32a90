// node save-bytecode.js COMMAND: runs the built command once, and saves what V8 compiled on the way.
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { writeSeededCsv } = require("../bench/seeded-csv");

const command = process.argv[2];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "cost-per-accepted-"));
const attempts = path.join(folder, "attempts.csv");
writeSeededCsv(attempts, 1000);

process.argv.splice(1, Infinity, command, "report", attempts);
const { cacheFile, script } = require(command);

process.on("exit", () => {
  fs.rmSync(folder, { recursive: true });
  fs.writeFileSync(`${cacheFile}.draft`, script.createCachedData());
  fs.renameSync(`${cacheFile}.draft`, cacheFile);
});
