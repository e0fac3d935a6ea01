import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { TOPICS } from "../../src/data/compendia.ts";
import { RULE_SETTINGS } from "../../src/rules/core/settings.ts";
import { ENGLISH, missingFrom, textOf, unusedAmong } from "./keys.ts";

const code = textOf("src", "templates", "tours", "tools/build");
const keys = [...ENGLISH.keys()];

/** Foundry's own names for documents look like keys. */
const NOT_KEYS = /^(Compendium|Actor|Item\.\*$|Combat\.\*(\.Combatant\.\*)?$|Scene|JournalEntry)(\b|$)/;

test("every key that the code names has words", () => {
  expect(missingFrom(keys, code).filter((mention) => !NOT_KEYS.test(mention))).toEqual([]);
});

test("every key is used", () => {
  expect(unusedAmong(keys, code)).toEqual([]);
});

test("those two checks see through keys that are worked out", () => {
  const sample =
    't("Ask.plain"); t(`Ask.mood.${mood}`); t("Ask.lost"); ["glad"]; {{cs-t (concat "Ask." x ".tip")}}';
  const given = ["Ask.plain", "Ask.spare", "Ask.mood.glad", "Ask.mood.gone", "Ask.glad.tip"];
  expect(unusedAmong(given, sample)).toEqual(["Ask.spare", "Ask.mood.gone"]);
  expect(missingFrom(given, sample)).toEqual(["Ask.lost"]);
  expect(missingFrom(given, '`<p>${t("Ask.inside")}</p>`')).toEqual(["Ask.inside"]);
});

test("a template has no words of its own", () => {
  const spoken = / (?:aria-label|aria-description|title|alt|placeholder|data-tooltip-text)="([^"]*)"/g;
  const bare = textOf("templates")
    .replaceAll(/\{\{!--.*?--\}\}|\{\{.*?\}\}/gs, "")
    .replaceAll(/<[^>]*>/g, (tag) => ` ${[...tag.matchAll(spoken)].map(([, text]) => text).join(" ")} `);
  expect(bare.match(/[A-Za-z]+/g)).toBeNull();
});

test("a sentence that counts things has plural forms", () => {
  // A `limit` is a constant of many.
  const counting =
    /\{(?!limit)\w+\} (more |free )?(coins|days|hexes|meters|Slots|gems|Goods|rounds|actions)\b/;
  const lacking = [...ENGLISH].filter(([, text]) => typeof text === "string" && counting.test(text));
  expect(lacking).toEqual([]);
});

test("each setting has a name and a hint, and each topic the title of its page", () => {
  const wanted = RULE_SETTINGS.flatMap((key) => [`Setting.${key}.name`, `Setting.${key}.hint`]);
  expect(wanted.filter((key) => !ENGLISH.has(key))).toEqual([]);
  for (const topic of TOPICS)
    expect(readFileSync(`packs/rules/${topic}.md`, "utf8").split("\n")[0]).toBe(
      `# ${ENGLISH.get(`Topic.${topic}`)}`,
    );
});
