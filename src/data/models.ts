import { characterSchema } from "./actor/character.ts";
import { enemySchema } from "./actor/enemy.ts";
import { partySchema } from "./actor/party.ts";
import { settlementSchema } from "./actor/settlement.ts";
import { cardSchema } from "./card.ts";
import { combatantSchema, combatSchema } from "./fight.ts";
import * as item from "./item/schemas.ts";
import { keyedPageSchema } from "./keyed-page.ts";
import { logPageSchema } from "./log-page.ts";
import { modelOf } from "./model.ts";

export const ACTOR_MODELS = {
  character: modelOf(characterSchema),
  enemy: modelOf(enemySchema),
  party: modelOf(partySchema),
  settlement: modelOf(settlementSchema),
};

export const ITEM_MODELS = {
  vocation: modelOf(item.vocationSchema),
  weapon: modelOf(item.weaponSchema),
  armor: modelOf(item.armorSchema),
  gear: modelOf(item.gearSchema),
  mount: modelOf(item.mountSchema),
  good: modelOf(item.goodSchema),
  rune: modelOf(item.runeSchema),
  captive: modelOf(item.captiveSchema),
};

/** Foundry makes its own combats and combatants with the type `base`. */
export const COMBAT_MODELS = { base: modelOf(combatSchema) };

export const COMBATANT_MODELS = { base: modelOf(combatantSchema) };

export const MESSAGE_MODELS = {
  card: modelOf(cardSchema),
};

export const PAGE_MODELS = {
  command: modelOf(logPageSchema),
  atlas: modelOf(keyedPageSchema),
  chronicle: modelOf(keyedPageSchema),
};

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.Combat.dataModels, COMBAT_MODELS);
  Object.assign(CONFIG.Combatant.dataModels, COMBATANT_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  Object.assign(CONFIG.JournalEntryPage.dataModels, PAGE_MODELS);
}
