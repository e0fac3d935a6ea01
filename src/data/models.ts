import { mapValues } from "es-toolkit";
import { characterSchema } from "./actor/character.ts";
import { enemySchema } from "./actor/enemy.ts";
import { partySchema } from "./actor/party.ts";
import { personSchema } from "./actor/person.ts";
import { settlementSchema } from "./actor/settlement.ts";
import { cardSchema } from "./card.ts";
import { combatantSchema, combatSchema } from "./fight.ts";
import * as item from "./item/schemas.ts";
import { keyedPageSchema, logPageSchema } from "./pages.ts";
import { RETIRED_FIELDS } from "./retired-fields.ts";

/** A data model that is its schema, and no more. Its type leaves out the retired fields, so that none is used. */
function modelOf<Schema extends foundry.data.fields.DataSchema>(kind: string, schema: () => Schema) {
  return class SystemData extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      return { ...mapValues(RETIRED_FIELDS[kind] ?? {}, (field) => field()), ...schema() };
    }
  };
}

export const ACTOR_MODELS = {
  character: modelOf("character", characterSchema),
  enemy: modelOf("enemy", enemySchema),
  party: modelOf("party", partySchema),
  person: modelOf("person", personSchema),
  settlement: modelOf("settlement", settlementSchema),
};

export const ITEM_MODELS = {
  vocation: modelOf("vocation", item.vocationSchema),
  weapon: modelOf("weapon", item.weaponSchema),
  armor: modelOf("armor", item.armorSchema),
  gear: modelOf("gear", item.gearSchema),
  mount: modelOf("mount", item.mountSchema),
  good: modelOf("good", item.goodSchema),
  rune: modelOf("rune", item.runeSchema),
  captive: modelOf("captive", item.captiveSchema),
};

/** Foundry makes its own combats and combatants with the type `base`. */
export const COMBAT_MODELS = { base: modelOf("combat", combatSchema) };

export const COMBATANT_MODELS = { base: modelOf("combatant", combatantSchema) };

export const MESSAGE_MODELS = {
  card: modelOf("card", cardSchema),
};

export const PAGE_MODELS = {
  command: modelOf("command", logPageSchema),
  atlas: modelOf("atlas", keyedPageSchema),
  chronicle: modelOf("chronicle", keyedPageSchema),
  calendar: modelOf("calendar", keyedPageSchema),
  records: modelOf("records", keyedPageSchema),
};

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.Combat.dataModels, COMBAT_MODELS);
  Object.assign(CONFIG.Combatant.dataModels, COMBATANT_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  Object.assign(CONFIG.JournalEntryPage.dataModels, PAGE_MODELS);
}
