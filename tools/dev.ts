// Serves the practice table, and rebuilds it and a local Foundry's copy of the system on every change.
import { parseArgs } from "node:util";
import { SYSTEM, TABLE } from "./build/files.ts";
import { refresh } from "./build/refresh.ts";
import { sourceFingerprint } from "./build/steps.ts";
import { install } from "./cli/install.ts";
import { play } from "./cli/play.ts";
import { Problem, reportingProblems } from "./cli/problem.ts";
import { namedUserData, usualUserData } from "./cli/user-data.ts";
import { run } from "./run.ts";

await reportingProblems(async () => {
  const { data } = parseArgs({ options: { data: { type: "string" } } }).values;
  const userData = data === undefined ? usualUserData() : namedUserData(data);
  let built = sourceFingerprint();
  if (!run("npm run -s build")) throw new Problem("The build failed.");

  const installed = userData && install(SYSTEM, userData);
  console.log(
    installed
      ? `Rebuilding into ${installed}. Start Foundry with --hotReload.`
      : "Found no Foundry, so only the practice table is rebuilt. Name one with --data.",
  );
  await play(TABLE);

  // Polled, because fs.watch loses sight of a file that an editor saves by replacing it.
  setInterval(() => {
    const current = sourceFingerprint();
    if (current === built) return;
    built = current;
    // In a process of its own, because the build imports the game's tables and Node never imports a file twice.
    if (run("npm run -s build:quick") && installed) refresh(SYSTEM, installed);
  }, 300);
});
