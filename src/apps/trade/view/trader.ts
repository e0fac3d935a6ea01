import { sumBy } from "es-toolkit";
import { numeral, t } from "../../../platform/words.ts";
import type { Character } from "../../../rules/campaign/character.ts";
import { GOODS } from "../../../rules/campaign/map/terrain.ts";
import { debtOf, ledgerOf } from "../../../rules/debt/ledger.ts";
import { freeSlots } from "../../../rules/items/slots.ts";
import { goodMarket } from "../../../rules/trade/good-market.ts";
import { CRAFTS, PERCENT_PER_RANK } from "../../../rules/trade/haggling.ts";
import { priceSales } from "../../../rules/trade/loads.ts";
import { commandButton } from "../../base/buttons.ts";
import { traderChoices, type Customer, type ShopContext } from "./shop.ts";

function debtWords(debt: number): string {
  return t(debt < 0 ? "Trade.saved" : "Trade.owed", { coins: numeral(Math.abs(debt)) });
}

function discounts({ skills }: Character): string[] {
  const discount = (skill: keyof typeof skills) => ({
    skill: t(`Term.skill.${skill}`),
    value: skills[skill].rank * PERCENT_PER_RANK,
  });
  return [
    ...(skills.haggle.rank > 0 ? [t("Trade.edge", discount("haggle"))] : []),
    ...GOODS.filter((good) => skills[CRAFTS[good]].rank > 0).map((good) =>
      t("Trade.edgeOn", { ...discount(CRAFTS[good]), good: t(`Term.good.${good}`) }),
    ),
  ];
}

/** The trading character's discounts, Slots and debt. */
export function traderView({ campaign, mine }: ShopContext, { trader }: Customer) {
  const debt = debtOf(campaign, trader);
  return {
    img: trader.img,
    traders: traderChoices(mine, trader),
    discounts: discounts(trader),
    slots: t("Trade.slots", { used: trader.slots - freeSlots(trader), slots: trader.slots }),
    debt: debtWords(debt),
    owes: debt > 0,
  };
}

/** What selling every Good would come to. */
export function saleView({ campaign, settlement, mine, selection, barred }: ShopContext, customer: Customer) {
  const { trader, group, groupVisit } = customer;
  const sales = GOODS.flatMap((good) => priceSales(campaign, goodMarket(campaign, settlement, good), group));
  const linesOf = (sellers: Character[]) =>
    sales.flatMap(({ seller, lines }) => (sellers.includes(seller) ? lines : []));
  const lines = linesOf(group);
  const total = sumBy(lines, ({ price }) => price);
  const profit = total - sumBy(lines, ({ item }) => item.paid ?? 0);

  const sharers = group.filter((member) => ledgerOf(campaign, member) === ledgerOf(campaign, trader));
  const before = debtOf(campaign, trader);
  const after = before - sumBy(linesOf(sharers), ({ price }) => price);
  const income = { count: lines.length, total: numeral(total), coins: numeral(Math.abs(profit)) };
  const debts = { who: trader.name, before: debtWords(before), after: debtWords(after) };
  return {
    income:
      lines.length === 0 ? t("Trade.sale.empty") : t(`Trade.sale.${profit < 0 ? "loss" : "profit"}`, income),
    debt: after < before && t(before > 0 && after <= 0 ? "Trade.sale.clears" : "Trade.sale.debt", debts),
    party: mine.length > 1 && { chosen: selection.wholeParty },
    sell: commandButton(
      t("Trade.sale.everything"),
      "sellAll",
      { ...groupVisit, good: null, coins: total },
      { solid: profit > 0, unavailable: barred || lines.length === 0 },
    ),
  };
}
