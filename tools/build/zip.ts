import { zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { filesIn } from "./files.ts";

/** Zips a system with its manifest at the root, as Foundry expects. `replaced` overrides files by name. */
export function zipOf(folder: string, replaced: Record<string, Uint8Array> = {}): Uint8Array {
  const files = filesIn(folder).map((file) => [
    relative(folder, file).replaceAll(sep, "/"),
    readFileSync(file),
  ]);
  return zipSync({ ...Object.fromEntries(files), ...replaced }, { level: 9, mtime: "2025-01-20T12:00" });
}
