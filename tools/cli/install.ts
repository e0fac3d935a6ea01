import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { Problem } from "./problem.ts";

function requireWholeBuild(system: string): void {
  const parts = ["system.json", ...manifest.packs.map(({ path }) => path)];
  const missing = parts.find((part) => !existsSync(join(system, part)));
  if (missing) throw new Problem(`${join(system, missing)} is missing. Run "npm run build" first.`);
}

/** Replacing deletes, so it is only done to what can be nothing but an installed copy. */
function requireReplaceable(target: string): void {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  if (!stats) return;
  const refuse = (what: string) =>
    new Problem(`${target} is ${what}, so it was left alone. Move it away, then try again.`);
  if (stats.isSymbolicLink()) throw refuse("a link to somewhere else");
  if (!stats.isDirectory()) throw refuse("a file");
  const entries = readdirSync(target);
  if (entries.includes(".git")) throw refuse("a git checkout");
  if (entries.length > 0 && !entries.includes("system.json")) throw refuse("not an installed system");
}

/** Puts a built system in a user data folder, in place of any older copy, and gives its new path. */
export function install(system: string, userData: string): string {
  requireWholeBuild(system);
  const systems = join(userData, "Data/systems");
  const target = join(systems, manifest.id);
  mkdirSync(systems, { recursive: true });
  requireReplaceable(target);

  // Copied in full beside the old one and then swapped, so that a failure leaves the old one whole.
  const staging = mkdtempSync(join(systems, `.${manifest.id}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(system, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } catch (cause) {
    if (existsSync(old)) renameSync(old, target);
    throw new Problem(
      `Nothing was installed. If Foundry is running, close it and try again.\n${String(cause)}`,
      { cause },
    );
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return target;
}
