// Serves the practice table, and rebuilds it and a local Foundry's copy of the system on every change.
import { debounce } from "es-toolkit";
import { watch } from "node:fs";
import { parseArgs } from "node:util";
import { SYSTEM, TABLE } from "./build/files.ts";
import { refresh } from "./build/refresh.ts";
import { watchedPaths } from "./build/steps.ts";
import { install } from "./cli/install.ts";
import { play } from "./cli/play.ts";
import { Problem, reportingProblems } from "./cli/problem.ts";
import { namedUserData, usualUserData } from "./cli/user-data.ts";
import { run } from "./run.ts";

await reportingProblems(async () => {
  const { data } = parseArgs({ options: { data: { type: "string" } } }).values;
  const userData = data === undefined ? usualUserData() : namedUserData(data);
  if (!run("npm run -s build")) throw new Problem("The build failed.");

  const installed = userData && install(SYSTEM, userData);
  console.log(
    installed
      ? `Rebuilding into ${installed}. Start Foundry with --hotReload.`
      : "Found no Foundry, so only the practice table is rebuilt. Name one with --data.",
  );
  await play(TABLE);

  // In a process of its own, because the build imports the game's tables and Node never imports a file twice.
  const rebuild = debounce(() => {
    if (run("npm run -s build:quick") && installed) refresh(SYSTEM, installed);
  }, 100);
  for (const folder of watchedPaths()) watch(folder, { recursive: true }, () => rebuild());
});
