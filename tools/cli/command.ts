import { join } from "node:path";
import { parseArgs } from "node:util";
import project from "../../package.json" with { type: "json" };
import { install } from "./install.ts";
import { DEFAULT_PORT, play } from "./play.ts";
import { Problem } from "./problem.ts";
import { findUserData } from "./user-data.ts";

const USAGE = `Usage:
  curved-sword play                  Serve the practice table. PORT sets its port (${DEFAULT_PORT}).
  curved-sword install [--data DIR]  Install the system in Foundry's user data folder,
                                     the one that holds Data. The usual one is found by itself.
  curved-sword --version`;

const OPTIONS = {
  data: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function read(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (cause) {
    throw new Problem(`Could not read "${args.join(" ")}".\n\n${USAGE}`, { cause });
  }
}

/** Carries out a command line, on what was built into `dist`. */
export async function command(args: string[], dist: string): Promise<void> {
  const { values, positionals } = read(args);
  const [name = "help", ...extra] = positionals;
  const verb = name.toLowerCase();
  if (values.version) return console.log(project.version);
  if (values.help || verb === "help") return console.log(USAGE);
  if (verb !== "play" && verb !== "install") throw new Problem(`There is no command "${name}".\n\n${USAGE}`);
  if (extra.length > 0) {
    throw new Problem(
      `Did not expect "${extra.join(" ")}". A path goes after --data, in quotes if it has spaces.\n\n${USAGE}`,
    );
  }
  if (verb === "install") {
    const path = install(join(dist, "curved-sword"), findUserData(values.data));
    return console.log(`Installed Curved Sword ${project.version} in ${path}\nRestart Foundry to use it.`);
  }
  if (values.data !== undefined)
    throw new Problem("The practice table keeps its world in the browser, so play takes no --data.");
  await play(join(dist, "table"));
}
