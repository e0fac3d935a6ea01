import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** Each layer may import only from those after it. */
const LAYERS = ["apps", "commands", "documents", "data", "platform", "rules"];

const importsRunOneWay = LAYERS.map((layer, depth) => ({
  files: [`src/${layer}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...LAYERS.slice(0, depth), "self-check", "table", "tools"].join("|")})/`,
            message: `Imports run one way: ${LAYERS.join(" → ")}.`,
          },
        ],
      },
    ],
  },
}));

/** From the bottom up. Each part of the rules takes values only from those before it, and types from any. */
const RULE_PARTS = [
  "core/",
  "campaign/",
  "items/",
  "debt/",
  "house-points/",
  "living-points/",
  "character/",
  "combat/",
  "trade/",
  "world/",
  "builder/",
  "belongings/",
  "skills/",
  "day/",
  "house-rules/",
  "people/",
  "places/",
  "painting/",
  "jobs/",
  "living/",
  "work/",
  "ambitions/",
  "story/",
  "deciding/",
  "regions/",
  "keeping/",
  "apply-rule.ts",
  "close-fight.ts",
  "secrets/",
  "replay/",
  "index.ts",
];

const rulesRunOneWay = RULE_PARTS.slice(0, -1).map((part, height) => ({
  files: [`src/rules/${part.replace("/", "/**")}`],
  rules: {
    "@typescript-eslint/no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\.?/)+(${RULE_PARTS.slice(height + 1).join("|")})`,
            allowTypeImports: true,
            message: `The rules import one way: ${RULE_PARTS.join(" ← ")}`,
          },
        ],
      },
    ],
  },
}));

const definitionsKnowNoFoundry = [1, 2].map((depth) => ({
  files: [`src/commands/definitions/${"*/".repeat(depth - 1)}*.ts`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./){${depth}}(?!\\.\\./rules/)`,
            message:
              "A command's definition imports only the rules. Documents belong in commands/adapter.ts.",
          },
        ],
      },
    ],
  },
}));

const secretsPassTheGate = {
  files: ["src/apps/**"],
  // It keeps the world's records in order, and shows nothing of what it reads.
  ignores: ["src/apps/keeping/register.ts"],
  rules: {
    "no-restricted-syntax": [
      "error",
      {
        selector: "Identifier[name='readCampaign']",
        message: "It holds the GM's secrets. Use knownCampaign, from commands/known.ts.",
      },
    ],
  },
};

const message = "Tables span devices, often over plain HTTP: use documents or the system socket.";
const worksAcrossDevices = {
  files: ["src/**"],
  rules: {
    "no-restricted-globals": [
      "error",
      ...["BroadcastChannel", "SharedWorker", "caches"].map((name) => ({ name, message })),
    ],
    "no-restricted-properties": [
      "error",
      ...["locks", "clipboard", "storage", "serviceWorker"].map((property) => ({
        object: "navigator",
        property,
        message,
      })),
      ...["randomUUID", "subtle"].map((property) => ({ object: "crypto", property, message })),
    ],
  },
};

export default defineConfig(
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // Campaign state is plain JSON, so its records cannot be Maps.
      "@typescript-eslint/no-dynamic-delete": "off",
    },
  },
  importsRunOneWay,
  rulesRunOneWay,
  definitionsKnowNoFoundry,
  secretsPassTheGate,
  worksAcrossDevices,
);
