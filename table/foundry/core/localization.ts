import { type Data } from "../../common/data.ts";
import { strictInstances } from "../../common/strict.ts";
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
}

strictInstances(Localization);
