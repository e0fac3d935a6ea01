import type { Data } from "../../common/data.ts";
import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

export type SheetClass = new (options: Data) => ApplicationV2;

export interface SheetChoice {
  types?: string[];
  makeDefault?: boolean;
}

let registered: (SheetChoice & { documentName: string; sheet: SheetClass })[] = [];

export function registerSheet(documentName: string, sheet: SheetClass, choice: SheetChoice = {}): void {
  registered.push({ ...choice, documentName, sheet });
}

export function unregisterSheet(documentName: string, sheet: SheetClass): void {
  registered = registered.filter((entry) => entry.documentName !== documentName || entry.sheet !== sheet);
}

export function sheetClassFor({ documentName, _source }: Document): SheetClass | undefined {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(String(_source.type)) ?? true),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheet;
}
