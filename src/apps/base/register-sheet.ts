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
