// `--quick` redoes only what changed, and stops at what the practice table needs.
import { parseArgs } from "node:util";
import { remove, SYSTEM, write } from "./build/files.ts";
import { buildWhatChanged } from "./build/steps.ts";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;

if (!quick) remove("dist");
const ran = await buildWhatChanged();
if (!quick) {
  const { TEMPLATE } = await import("./build/packs/template.ts");
  write("template.json", `${JSON.stringify(TEMPLATE, null, 2)}\n`);
  await (await import("./build/compile-packs.ts")).compilePacks();
  await (await import("./build/package.ts")).buildPackage();
  write(`${SYSTEM}.zip`, (await import("./build/zip.ts")).zipOf(SYSTEM));
  ran.push("package", "zip");
}
console.log(ran.length > 0 ? `Built ${ran.join(", ")}.` : "Nothing has changed.");
