import { characterSchema } from "./actor/character.ts";
import { partySchema } from "./actor/party.ts";
import { settlementSchema } from "./actor/settlement.ts";
import { cardSchema } from "./card.ts";
import * as item from "./item/schemas.ts";
import { keyedPageSchema } from "./keyed-page.ts";
import { logPageSchema } from "./log-page.ts";
import { modelOf } from "./model.ts";

export const ACTOR_MODELS = {
  character: modelOf(characterSchema),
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
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  Object.assign(CONFIG.JournalEntryPage.dataModels, PAGE_MODELS);
}
