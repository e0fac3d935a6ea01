// Plain JavaScript, because on a fresh clone nothing is there yet to run TypeScript.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const { dependencies, devDependencies } = read("package.json");
const { packages } = read("package-lock.json");

const installed = Object.keys({ ...dependencies, ...devDependencies })
  .map((name) => `node_modules/${name}`)
  .every(
    (path) =>
      existsSync(`${path}/package.json`) && read(`${path}/package.json`).version === packages[path].version,
  );

if (!installed) execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
