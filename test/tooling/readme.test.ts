import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const ROOT = path.resolve(__dirname, "../..");

test("the README quotes what the command prints for the sample", () => {
  const readme = fs.readFileSync(path.join(ROOT, "README.md"), "utf8");
  const quoted = readme.match(/(?<=^> ).*/gm).join(" ");
  const printed = execFileSync(process.execPath, ["dist/cli.js", "report", "docs/sample.csv"], {
    cwd: ROOT,
    encoding: "utf8",
    stdio: "pipe",
  });
  expect(quoted).toContain("$0.70");
  expect(printed.replace(/\s+/g, " ")).toContain(quoted);
});
