import Handlebars from "handlebars";
import { isV14 } from "../common/session.ts";
import { CONFIG, getDocumentClass } from "./core/config.ts";
import { CONST } from "./core/const.ts";
import { Hooks } from "./core/hooks.ts";
import { ForcedDeletion } from "./data/operators.ts";
import { Roll } from "./dice/roll.ts";
import { canvas } from "./documents/canvas.ts";
import { DOCUMENT_CLASSES } from "./documents/classes.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { foundry } from "./namespace.ts";

const DEPRECATED = `loadTemplates renderTemplate getTemplate TextEditor DragDrop ContextMenu FormDataExtended
  FilePicker DocumentSheetConfig ImagePopout CombatTracker ChatLog Actors Items Journal CompendiumCollection
  Token Note Tile Tour Die mergeObject deepClone duplicate getProperty setProperty expandObject randomID
  saveDataToFile Application FormApplication Dialog ActorSheet ItemSheet`.split(/\s+/);

export function installGlobals(): void {
  Object.assign(globalThis, DOCUMENT_CLASSES, {
    foundry,
    // Empty until `init`, so that a script which reads them as it loads fails here too.
    game: {},
    ui: {},
    canvas,
    CONFIG,
    CONST,
    Hooks,
    Roll,
    Handlebars,
  });
  Object.assign(globalThis, { fromUuid, fromUuidSync, getDocumentClass });
  if (isV14) Object.assign(globalThis, { _del: new ForcedDeletion() });
  for (const name of DEPRECATED) {
    Object.defineProperty(globalThis, name, {
      get() {
        throw new Error(`The global ${name} is deprecated: reach it through foundry.*`);
      },
    });
  }
}
