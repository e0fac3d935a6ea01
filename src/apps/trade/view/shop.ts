import { owns } from "../../../commands/permissions.ts";
import { numeral, t } from "../../../platform/words.ts";
import { partyIn, type Campaign } from "../../../rules/campaign/campaign.ts";
import type { Character } from "../../../rules/campaign/character.ts";
import type { GoodKind } from "../../../rules/campaign/map/terrain.ts";
import { membersOf } from "../../../rules/campaign/party.ts";
import { isPartyIn, type Settlement } from "../../../rules/campaign/settlement.ts";
import type { Id } from "../../../rules/core/actor.ts";
import type { Quality } from "../../../rules/house-rules/mastercraft.ts";
import type { GroupVisit } from "../../../rules/trade/market.ts";
import { whyCannotDeal, type Visit } from "../../../rules/trade/visit.ts";

/** What one user has chosen on the sheet. None of it is saved. */
export interface ShopSelection {
  trader: Id;
  wholeParty: boolean;
  /** How many Slots Buy and Sell deal in. */
  quantity: number;
  /** The Good whose working is shown. */
  working: GoodKind | null;
  /** The mastercraft piece that is being put together. */
  slug: string;
  qualities: Quality[];
}

/** A settlement, as one user shops in it. */
export interface ShopContext {
  campaign: Campaign;
  settlement: Settlement;
  selection: ShopSelection;
  /** The characters whom the user may act for. */
  mine: Character[];
  /** Absent for a user who has none: they may look, but not deal. */
  customer: Customer | undefined;
  /** The party is elsewhere. */
  away: boolean;
  /** It is elsewhere, fighting, or held at the gate, and so cannot deal. */
  barred: boolean;
}

export interface Customer {
  trader: Character;
  visit: Visit;
  /** Whom filling, selling all, the inn and ransoms are for. */
  group: Character[];
  groupVisit: GroupVisit & { traders: Id[] };
}

/** Before there is a party, every character counts. */
export function charactersOf(campaign: Campaign): Character[] {
  return partyIn(campaign) ? membersOf(campaign) : Object.values(campaign.characters);
}

export function traderAmong(characters: Character[], chosen: Id): Character | undefined {
  const find = (wanted: unknown) => characters.find(({ id }) => id === wanted);
  return find(chosen) ?? find(game.user.character?.id) ?? characters[0];
}

export function traderChoices(characters: Character[], trader: Character | undefined) {
  return characters.map(({ id, name }) => ({ value: id, label: name, chosen: id === trader?.id }));
}

export function shopContext(
  campaign: Campaign,
  settlement: Settlement,
  selection: ShopSelection,
): ShopContext {
  const mine = charactersOf(campaign).filter(({ id }) => owns(game.user, id));
  const trader = traderAmong(mine, selection.trader);
  const group = selection.wholeParty || !trader ? mine : [trader];
  const customer = trader && {
    trader,
    visit: { settlement: settlement.id, who: trader.id },
    group,
    groupVisit: { settlement: settlement.id, traders: group.map(({ id }) => id) },
  };
  const [away, barred] = [!isPartyIn(campaign, settlement), !!whyCannotDeal(campaign, settlement)];
  return { campaign, settlement, selection, mine, customer, away, barred };
}

export function signedPercent(value: number): string {
  return t("Trade.percent", { value: numeral(value, true) });
}
