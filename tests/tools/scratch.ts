import { mkdtempSync, readFileSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { onTestFinished } from "vitest";
import { filesIn, remove, write } from "../../tools/build/files.ts";

/** A folder holding these files, which lasts until the test ends. */
export function scratch(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "curved-sword-")));
  onTestFinished(() => remove(folder));
  for (const [name, content] of Object.entries(files)) write(join(folder, name), content);
  return folder;
}

export function contentsOf(folder: string): Record<string, string> {
  return Object.fromEntries(
    filesIn(folder).map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file, "utf8")]),
  );
}
