// Plain JavaScript, because on a fresh clone nothing is there yet to run TypeScript.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { env } from "node:process";

// Otherwise npm reports success, and leaves a link to the temporary clone that it then deletes.
if (env.npm_config_global === "true" && env._PACOTE_NO_PREPARE_ && env.npm_config_install_links !== "true") {
  throw new Error("To install globally from git, add a flag: npm install -g --install-links <address>");
}

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const { dependencies, devDependencies } = read("package.json");
const { packages } = read("package-lock.json");

const installed = Object.keys({ ...dependencies, ...devDependencies })
  .map((name) => `node_modules/${name}`)
  .every(
    (path) =>
      existsSync(`${path}/package.json`) && read(`${path}/package.json`).version === packages[path].version,
  );

if (!installed)
  execSync("npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=notice", {
    stdio: "inherit",
  });
