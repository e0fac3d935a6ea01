import { existsSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { filesIn, remove, write } from "./files.ts";

/** A running Foundry holds its packs open, so they are left out. */
function liveFiles(folder: string): string[] {
  return filesIn(folder)
    .map((file) => relative(folder, file))
    .filter((file) => !file.startsWith(`packs${sep}`));
}

/** Updates an installed system in place, writing only what differs, since Foundry reloads whatever is written. */
export function refresh(built: string, installed: string): void {
  for (const file of liveFiles(installed)) {
    if (!existsSync(join(built, file))) remove(join(installed, file));
  }
  for (const file of liveFiles(built)) {
    const [content, target] = [readFileSync(join(built, file)), join(installed, file)];
    if (!existsSync(target) || !content.equals(readFileSync(target))) write(target, content);
  }
}
