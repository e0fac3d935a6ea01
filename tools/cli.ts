#!/usr/bin/env node
// Bundled to dist/cli.js, beside the system and the table.
import { fileURLToPath } from "node:url";
import { dirname } from "node:path";
import { command } from "./cli/command.ts";
import { reportingProblems } from "./cli/problem.ts";

await reportingProblems(() => command(process.argv.slice(2), dirname(fileURLToPath(import.meta.url))));
