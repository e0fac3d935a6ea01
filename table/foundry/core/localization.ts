import { asData, type Data } from "../../common/data.ts";
import { strictInstances } from "../../common/strict.ts";
import type { SchemaField } from "../data/mapping-fields.ts";
import type { DataModel } from "../data/model.ts";
import { getProperty, mergeObject } from "./objects.ts";

export class Localization {
  lang = "en";
  translations: Data = {};

  /** Later files win, so English goes first as the fallback. */
  learn(files: Data[]): void {
    for (const file of files) mergeObject(this.translations, file);
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string): string {
    const text = getProperty(this.translations, key);
    return typeof text === "string" ? text : key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/\{([^}]+)\}/g, (_match, name: string) => String(data[name]));
  }

  labelFields(model: typeof DataModel): void {
    for (const prefix of model.LOCALIZATION_PREFIXES) {
      label(model.schema, asData(getProperty(this.translations, `${prefix}.FIELDS`)));
    }
  }
}

function label(schema: SchemaField, texts: Data): void {
  for (const [name, field] of Object.entries(schema.fields)) {
    const text = asData(texts[name]);
    if (typeof text.label === "string") field.label = text.label;
    if (typeof text.hint === "string") field.hint = text.hint;
    if ("fields" in field) label(field as SchemaField, text);
  }
}

strictInstances(Localization);
