import { spawnSync } from "node:child_process";

/** Runs a command line to its end, showing its output, and tells whether it succeeded. */
export function run(command: string, env: Record<string, string> = {}): boolean {
  return spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, ...env } }).status === 0;
}
