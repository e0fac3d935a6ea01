import { escape } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { readEnglish } from "../language.ts";

const ENGLISH = readEnglish();

/** The English for `CS.<key>`, so that packs say what the sheets say. */
export function words(key: string): string {
  const found: unknown = get(ENGLISH, `CS.${key}`);
  if (typeof found !== "string") throw new Error(`The packs need CS.${key}, which lang/en lacks.`);
  return found;
}

export function term(kind: string, value: string): string {
  return words(`Term.${kind}.${value}`);
}

export const itemName = (slug: string): string => words(`Item.${slug}.name`);

export const foeName = (slug: string): string => words(`Foe.${slug}.name`);

export function paragraph(text: string): string {
  return `<p>${escape(text)}</p>`;
}
