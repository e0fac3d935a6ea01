import { escape, mapValues } from "es-toolkit";
import { deepClone, isData, randomID, type Data } from "../common/data.ts";
import { isV14 } from "../common/session.ts";
import { strict } from "../common/strict.ts";
import { ActorSheetV2 } from "./applications/actor-sheet.ts";
import { ApplicationV2 } from "./applications/application.ts";
import { CombatTracker } from "./applications/combat-tracker.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetV2, ItemSheetV2 } from "./applications/document-sheet.ts";
import { FilePicker } from "./applications/file-picker.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { instances } from "./applications/life-cycle.ts";
import { JournalEntryPageHandlebarsSheet } from "./applications/page-sheet.ts";
import { registerSheet, type SheetChoice, type SheetClass } from "./applications/sheet-registry.ts";
import { AbstractSidebarTab } from "./applications/sidebar-tab.ts";
import { getTemplate, renderTemplate } from "./applications/templates.ts";
import { TextEditor } from "./applications/text-editor.ts";
import { Collection } from "./core/collection.ts";
import { CONST } from "./core/const.ts";
import { debounce } from "./core/debounce.ts";
import * as objects from "./core/objects.ts";
import { getRoute, saveDataToFile } from "./core/routes.ts";
import { Tour } from "./core/tour.ts";
import { EmbeddedDataField } from "./data/document-fields.ts";
import { DataField } from "./data/field.ts";
import * as listFields from "./data/list-fields.ts";
import * as mappingFields from "./data/mapping-fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { ForcedDeletion } from "./data/operators.ts";
import * as valueFields from "./data/value-fields.ts";
import { Roll } from "./dice/roll.ts";
import { TERMS } from "./dice/terms.ts";
import { DOCUMENT_CLASSES } from "./documents/classes.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { Token } from "./documents/placeable.ts";
import { modifyBatch } from "./documents/requests.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { sheetRegistrar } from "./documents/world-collections.ts";

const strictTree = (name: string, members: Data): Data =>
  strict(
    name,
    mapValues(members, (member, key) =>
      isData(member) && key !== "CONST" ? strictTree(`${name}.${key}`, member) : member,
    ),
  );

/** The global `foundry`. What only v14 has is `undefined` on v13, so that a system may test for it. */
export const foundry = strictTree("foundry", {
  CONST,
  abstract: { DataModel, TypeDataModel, Document },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: {
      FilePicker,
      DocumentSheetConfig: {
        registerSheet: (
          { documentName }: typeof Document,
          _scope: string,
          sheet: SheetClass,
          choice?: SheetChoice,
        ) => registerSheet(documentName, sheet, choice),
      },
    },
    handlebars: { getTemplate, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2, journal: { JournalEntryPageHandlebarsSheet } },
    sidebar: { AbstractSidebarTab, tabs: { CombatTracker } },
    ux: { TextEditor: { ...TextEditor, implementation: TextEditor } },
  },
  canvas: { placeables: { Token } },
  data: {
    fields: { DataField, EmbeddedDataField, ...valueFields, ...listFields, ...mappingFields },
    operators: isV14 ? { ForcedDeletion } : undefined,
  },
  dice: { Roll, terms: TERMS },
  documents: {
    ...DOCUMENT_CLASSES,
    collections: { Actors: sheetRegistrar("Actor"), Items: sheetRegistrar("Item"), CompendiumCollection },
    modifyBatch: isV14 ? modifyBatch : undefined,
  },
  nue: { Tour },
  utils: {
    ...objects,
    Collection,
    debounce,
    deepClone,
    escapeHTML: escape,
    fromUuid,
    fromUuidSync,
    getRoute,
    randomID,
    saveDataToFile,
  },
});
