// `npm run release -- 1.2.0` writes the two files to attach to the GitHub release tagged v1.2.0.
import project from "../package.json" with { type: "json" };
import { SYSTEM, write } from "./build/files.ts";
import { releaseManifest } from "./build/release.ts";
import { zipOf } from "./build/zip.ts";
import { Problem, reportingProblems } from "./cli/problem.ts";
import { run } from "./run.ts";

await reportingProblems(() => {
  const manifest = releaseManifest(process.argv[2] ?? project.version, process.env);
  if (!run("npm run -s build")) throw new Problem("The build failed, so nothing was released.");
  const json = Buffer.from(JSON.stringify(manifest, null, 2));
  write("dist/release/system.json", json);
  write(`dist/release/${manifest.id}.zip`, zipOf(SYSTEM, { "system.json": json }));
  console.log(`Attach the files in dist/release to the release tagged v${manifest.version}.`);
});
