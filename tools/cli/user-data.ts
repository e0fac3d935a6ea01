import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { Problem } from "./problem.ts";

export interface Computer {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const thisComputer = (): Computer => ({ platform: process.platform, home: homedir(), env: process.env });

const Options = v.pipe(v.string(), v.parseJson(), v.object({ dataPath: v.pipe(v.string(), v.nonEmpty()) }));

function holdsData(folder: string): boolean {
  const data = join(folder, "Data");
  return existsSync(data) && statSync(data).isDirectory();
}

/** What a path means once pasted: file managers add quotes or `file://`, and no shell expands a quoted `~`. */
function tidied(typed: string, home: string): string {
  // cmd.exe reads the end of "C:\Foundry\" as an escaped quote, so quotes need not pair up.
  const path = typed.trim().replaceAll(/^["']|["']$/g, "");
  if (/^file:\/\//i.test(path)) return fileURLToPath(path);
  return path.replace(/^~(?=$|[/\\])/, () => home);
}

/** The user data folder that was meant, given that folder, its `Data` or its `Data/systems`. */
export function namedUserData(typed: string, home = homedir()): string {
  const tidy = tidied(typed, home);
  if (tidy === "") throw new Problem("--data needs the path of Foundry's user data folder.");
  const path = resolve(existsSync(typed) ? typed : tidy);
  const found = [path, path.replace(/[/\\]data([/\\]systems)?$/i, "/")].find(holdsData);
  if (found) return resolve(found);
  if (!existsSync(path)) throw new Problem(`There is no folder at ${path}.`);
  throw new Problem(`${path} is not Foundry's user data folder, which holds a folder named Data.`);
}

/** From https://foundryvtt.com/article/user-data/. */
function usualFolders({ platform, home, env }: Computer): string[] {
  if (platform === "win32") return [join(env["LOCALAPPDATA"] ?? join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  const shared = [env["XDG_DATA_HOME"] || [], join(home, ".local/share"), home, "/local"].flat();
  return shared.map((folder) => join(folder, "FoundryVTT"));
}

/** Moving the user data in Foundry's setup leaves the old folder behind, with the new path in its options. */
function movedTo(folder: string): string | undefined {
  const file = join(folder, "Config/options.json");
  if (!existsSync(file)) return undefined;
  const options = v.safeParse(Options, readFileSync(file, "utf8"));
  if (!options.success) return undefined;
  const moved = resolve(folder, options.output.dataPath);
  if (holdsData(moved)) return moved;
  throw new Problem(
    `${file} says that Foundry keeps its data in ${moved}, but no Data folder is there. Name it with --data.`,
  );
}

export function usualUserData(computer = thisComputer()): string | undefined {
  const named = computer.env["FOUNDRY_VTT_DATA_PATH"];
  if (named) return namedUserData(named, computer.home);
  for (const folder of usualFolders(computer)) {
    const actual = movedTo(folder) ?? folder;
    if (holdsData(actual)) return actual;
  }
  return undefined;
}

export function findUserData(typed: string | undefined, computer = thisComputer()): string {
  const folder = typed === undefined ? usualUserData(computer) : namedUserData(typed, computer.home);
  if (folder) return folder;
  throw new Problem(
    `Found no Foundry user data in ${usualFolders(computer).join(" or ")}.\n` +
      "Start Foundry once, or name the folder with --data. Foundry's setup shows it as User Data Path.",
  );
}
