import { isPlainObject } from "es-toolkit";
import { filesIn, readJson, SYSTEM, write } from "./files.ts";

interface Tree {
  [key: string]: Tree | string;
}

function* entriesOf(value: unknown, path: string[], file: string): Generator<[string[], string]> {
  if (typeof value === "string") yield [path, value];
  else if (isPlainObject(value)) {
    // Foundry reads a dotted key as a path.
    for (const [key, inner] of Object.entries(value))
      yield* entriesOf(inner, [...path, ...key.split(".")], file);
  } else throw new Error(`${file}: ${path.join(".")} is neither a string nor a group of strings.`);
}

/** Merges language files, given by name. No key may be defined twice. */
export function mergeLanguage(files: Record<string, unknown>): Tree {
  const merged: Tree = {};
  const definedIn = new Map<string, string>();
  for (const [file, content] of Object.entries(files)) {
    for (const [path, text] of entriesOf(content, [], file)) {
      let group = merged;
      for (const [depth, step] of path.entries()) {
        const key = path.slice(0, depth + 1).join(".");
        const isLast = depth === path.length - 1;
        const existing = Object.hasOwn(group, step) ? group[step] : undefined;
        if (existing === undefined) definedIn.set(key, file);
        else if (isLast || typeof existing === "string") {
          throw new Error(`${key} is defined twice: in ${definedIn.get(key)} and in ${file}.`);
        }
        if (isLast) group[step] = text;
        else group = group[step] = typeof existing === "object" ? existing : {};
      }
    }
  }
  return merged;
}

export function readEnglish(): Tree {
  return mergeLanguage(Object.fromEntries(filesIn("lang/en").map((file) => [file, readJson(file)])));
}

export function buildLanguage(): void {
  write(`${SYSTEM}/lang/en.json`, JSON.stringify(readEnglish(), null, 1));
}
