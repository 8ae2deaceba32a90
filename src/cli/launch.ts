// The program that Node starts. Compiling the command takes longer than a small report does, so it
// is loaded with the bytecode that the build saved, if this version of Node made it.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import vm from "node:vm";

const folder = path.join(__dirname, "cli");
const filename = path.join(folder, "main.js");

const { version, platform, arch } = process;

export const cacheFile = path.join(folder, `main-${version}-${platform}-${arch}.cache`);

export const script = new vm.Script(
  `(function (require, __dirname) {${fs.readFileSync(filename, "utf8")}\n})`,
  // The name goes into the bytecode, which a package carries to other machines.
  {
    filename: "cost-per-accepted/dist/cli/main.js",
    cachedData: fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined,
  },
);

const main = script.runInThisContext() as (require: NodeJS.Require, dirname: string) => void;
main(createRequire(filename), folder);
