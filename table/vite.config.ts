import { icons as gameIcons } from "@iconify-json/game-icons";
import { defineConfig, type Plugin } from "vite";

/** Our pictures for the paths of Foundry's default icons, from game-icons.net (CC BY 3.0). */
const CORE_ICONS = {
  aura: "aura",
  book: "book-cover",
  "d20-grey": "dice-twenty-faces-twenty",
  "dice-target": "rolling-dices",
  falling: "falling",
  "item-bag": "swap-bag",
  "mystery-man": "cowled",
  poison: "poison-bottle",
  skull: "death-skull",
  unconscious: "knocked-out-stars",
};

const coreIcons: Plugin = {
  name: "core-icons",
  generateBundle() {
    for (const [name, glyph] of Object.entries(CORE_ICONS)) {
      const body = gameIcons.icons[glyph]?.body ?? this.error(`game-icons has no "${glyph}".`);
      const plate = `<rect x="-64" y="-64" width="640" height="640" rx="64" fill="#12292d"/>`;
      const source = `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="-64 -64 640 640" color="#eee6d5">${plate}${body}</svg>`;
      this.emitFile({ type: "asset", fileName: `icons/svg/${name}.svg`, source });
    }
  },
};

export default defineConfig({
  root: "table",
  base: "./",
  plugins: [coreIcons],
  build: {
    outDir: "../dist/table",
    emptyOutDir: true,
    target: "es2023",
    sourcemap: true,
    reportCompressedSize: false,
    // A minifier would rewrite light-dark() and the order of layers.
    cssMinify: false,
    // Hook names come from class names.
    rolldownOptions: { output: { keepNames: true } },
  },
});
