import { chmodSync } from "node:fs";
import { build } from "vite";
import { run } from "../run.ts";

async function bundleForNode(name: string, entry: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: "dist",
      emptyOutDir: false,
      license: { fileName: `${name}.licenses.md` },
      rolldownOptions: { input: { [name]: entry } },
    },
  });
}

/** What the npm package has besides the system and the table: the command line, the rules and the typings. */
export async function buildPackage(): Promise<void> {
  await bundleForNode("cli", "tools/cli.ts");
  chmodSync("dist/cli.js", 0o755);
  await bundleForNode("rules", "src/rules/index.ts");
  if (!run("node node_modules/typescript7/bin/tsc -p tools/build/typings.json")) {
    throw new Error("Could not write the package's typings.");
  }
}
