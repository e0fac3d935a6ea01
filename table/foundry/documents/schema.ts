import { isData, type Data } from "../../common/data.ts";
import type { DocumentName } from "../core/config.ts";
import { game } from "../core/game.ts";
import { ForeignDocumentField, TypeDataField } from "../data/document-fields.ts";
import type { DataField } from "../data/field.ts";
import { ObjectField, SchemaField, TypedObjectField } from "../data/mapping-fields.ts";
import {
  BooleanField,
  DocumentIdField,
  FilePathField,
  NumberField,
  StringField,
} from "../data/value-fields.ts";

export type Schema = Record<string, DataField>;

export const text = (initial = ""): DataField => new StringField({ required: true, initial });
export const name = (): DataField => new StringField({ required: true, blank: false });
export const toggle = (initial = false): DataField => new BooleanField({ initial });
export const image = (initial: string | null | ((data: Data) => string) = null): DataField =>
  new FilePathField({ initial, base64: true });
export const group = (fields: Schema): DataField => new SchemaField(fields);

export const number = (initial: number | null, options: Data = {}): DataField =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });

export const integer = (initial: number | null, options: Data = {}): DataField =>
  number(initial, { integer: true, ...options });

export const ownership = (level = 0): DataField =>
  new TypedObjectField(new NumberField({ choices: [-1, 0, 1, 2, 3] }), { initial: { default: level } });

export const identity = (): Schema => ({
  _id: new DocumentIdField(),
  flags: new ObjectField({ validate: (flags: Data) => Object.values(flags).every(isData) }),
});

export const stats = (): Schema => ({
  _stats: new ObjectField({ initial: { compendiumSource: null, duplicateSource: null } }),
});

/** What every document listed in a sidebar directory has. */
export const listed = (): Schema => ({
  ...identity(),
  ...stats(),
  name: name(),
  folder: new ForeignDocumentField("Folder"),
  sort: integer(0),
  ownership: ownership(),
});

/** `core` are the types that Foundry supplies, the first being the default; the manifest declares the rest. */
export function typed(documentName: DocumentName, ...core: string[]): Schema {
  const choices = () => [...core, ...Object.keys(game.system.documentTypes?.[documentName] ?? {})];
  return {
    type: new StringField({ required: true, choices, initial: core[0] }),
    system: new TypeDataField(documentName),
  };
}
