import { defineConfig } from "vite";

// Foundry derives hook names from class names.
const output = { keepNames: true };

/** The system's script. `tools/build.ts` makes everything else. */
export default defineConfig({
  // A Foundry server may have a route prefix.
  base: "./",
  publicDir: false,
  worker: { format: "es", rolldownOptions: { output: { ...output, minify: true } } },
  build: {
    outDir: "dist/curved-sword/scripts",
    assetsDir: "",
    target: "es2023",
    sourcemap: true,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { "curved-sword": "src/main.ts" },
      // No chunk imports the entry, which would run twice if Foundry put a query on its address.
      preserveEntrySignatures: "strict",
      output: { ...output, entryFileNames: "[name].js" },
    },
  },
});
