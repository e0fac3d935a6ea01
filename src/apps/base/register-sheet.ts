import { SYSTEM_ID } from "../../platform/system.ts";
import type { SwordActorSheet, SwordItemSheet } from "./sheet.ts";

/** The typings lose track of a sheet's base class on its way through our mixin. */
type FoundrySheet = foundry.applications.api.DocumentSheetV2.AnyConstructor;

const { Actors, Items } = foundry.documents.collections;

/** Makes a sheet the default for one type of actor. `label` is a key under `CS`. */
export function registerActorSheet(
  type: Actor.SubType,
  sheet: new () => SwordActorSheet,
  label: string,
): void {
  Actors.registerSheet(SYSTEM_ID, sheet as unknown as FoundrySheet, {
    types: [type],
    makeDefault: true,
    label: `CS.${label}`,
  });
}

export function registerItemSheet(sheet: new () => SwordItemSheet, label: string): void {
  Items.registerSheet(SYSTEM_ID, sheet as unknown as FoundrySheet, {
    makeDefault: true,
    label: `CS.${label}`,
  });
}

/** Closes the sheets of whatever was inside a deleted document. */
function closeSheetsIn({ uuid }: { uuid: string }): void {
  for (const app of [...foundry.applications.instances.values()]) {
    const isOrphan =
      app instanceof foundry.applications.api.DocumentSheetV2 && app.document.uuid.startsWith(`${uuid}.`);
    if (isOrphan) void app.close();
  }
}

/** v13 leaves a token's sheet open once the token has gone, and any change made there throws. */
export function closeOrphanedSheets(): void {
  Hooks.on("deleteToken", closeSheetsIn);
  Hooks.on("deleteScene", closeSheetsIn);
}
