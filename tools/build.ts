import { parseArgs } from "node:util";
import { remove } from "./build/files.ts";
import { buildWhatChanged } from "./build/steps.ts";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;

if (!quick) remove("dist");
const ran = await buildWhatChanged();
console.log(ran.length > 0 ? `Built ${ran.join(", ")}.` : "Nothing has changed.");
