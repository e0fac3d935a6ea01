import { cpSync } from "node:fs";
import { SYSTEM } from "./files.ts";

const WEIGHTS = { eczar: [600], "source-sans-3": [400, 500, 600, 700] };

export function copyFonts(): void {
  for (const [family, weights] of Object.entries(WEIGHTS)) {
    const from = `node_modules/@fontsource/${family}`;
    cpSync(`${from}/LICENSE`, `${SYSTEM}/assets/fonts/${family}-OFL.txt`);
    for (const subset of ["latin", "latin-ext"]) {
      for (const weight of weights) {
        const file = `${family}-${subset}-${weight}-normal.woff2`;
        cpSync(`${from}/files/${file}`, `${SYSTEM}/assets/fonts/${file}`);
      }
    }
  }
}
