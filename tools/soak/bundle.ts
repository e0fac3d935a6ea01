import { basename } from "node:path";
import { build, type Rolldown } from "vite";

/** A module with all that it imports, as one script. An `iife` is a global named after its file. */
export async function bundle(entry: string, format: "cjs" | "iife"): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"', "import.meta": "{}" },
    build: {
      write: false,
      minify: false,
      lib: { entry, name: basename(entry, ".ts"), formats: [format] },
      rolldownOptions: { external: /^node:/ },
    },
  });
  const [{ output }] = built as [Rolldown.RolldownOutput];
  return output[0].code;
}
