import { readFileSync } from "node:fs";
import { escapeRegExp } from "es-toolkit";
import { filesIn } from "../../tools/build/files.ts";
import { readEnglish } from "../../tools/build/language.ts";

function* flattened(tree, path = []) {
  for (const [name, value] of Object.entries(tree)) {
    const isGroup = typeof value === "object" && !("one" in value && "other" in value);
    if (isGroup) yield* flattened(value, [...path, name]);
    else yield [[...path, name].join("."), value];
  }
}

/** Every English string, or its plural forms, by its key without the `CS.`. */
export const ENGLISH = new Map<string, string | { one: string; other: string }>(flattened(readEnglish().CS));

/** Less their comments. */
export const textOf = (...folders: string[]): string =>
  folders
    .flatMap(filesIn)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n")
    .replaceAll(/^\s*(\/\/|\/?\*).*$/gm, "");

const CONCAT_PART = /["']([^"']*)["'] ?|[^ ]+ ?/g;

/** Keys as code and templates write them, with `*` for each part that is worked out. */
function mentionsIn(code: string): string[] {
  const placeholder = /\$\{[^{}`]*\}/g;
  // A placeholder stands for any part of a key, and may name a key of its own.
  const plain = [code.replaceAll(placeholder, "*"), ...(code.match(placeholder) ?? [])]
    .join("\n")
    .replaceAll(
      /\(concat ([^)]*)\)/g,
      (_, parts) => `"${parts.replaceAll(CONCAT_PART, (_, text) => text ?? "*")}"`,
    );
  const keys = plain.matchAll(
    /["'`](?:CS\.)?([A-Z][a-z]\w*(?:\.[\w*-]+)+)(?=["'`])|\bt\("(\w+)"|"CS\.(\*\.\w+)"|`CS\.(\*\.\w+)`/g,
  );
  return [...new Set([...keys].map((match) => match.slice(1).find(Boolean)))];
}

/** A mention may name a whole group of keys. */
const patternOf = (mention: string): RegExp =>
  new RegExp(`^${mention.split("*").map(escapeRegExp).join("([\\w.-]+)")}(?:\\.([\\w-]+))?$`);

export function missingFrom(keys: string[], code: string): string[] {
  return mentionsIn(code).filter((mention) => {
    const pattern = patternOf(mention);
    return !keys.some((key) => pattern.test(key));
  });
}

/** A `*` stands only for words that are somewhere in the code, so the key of a value that is gone is unused. */
export function unusedAmong(keys: string[], code: string): string[] {
  const words = new Set(code.match(/\w+/g));
  const isInCode = (value = "") => (value.match(/[A-Za-z]+/g) ?? []).every((word) => words.has(word));
  const patterns = mentionsIn(code).map(patternOf);
  return keys.filter((key) => !patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isInCode)));
}
