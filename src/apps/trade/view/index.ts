import { knownCampaign } from "../../../commands/known.ts";
import { rulingUuid } from "../../../data/compendia.ts";
import { t, tell } from "../../../platform/words.ts";
import { findSettlement } from "../../../rules/campaign/settlement.ts";
import type { Id } from "../../../rules/core/actor.ts";
import { tradeBook } from "../../../rules/trade/trade-book.ts";
import { whyNoMarket } from "../../../rules/trade/visit.ts";
import { commandButton, type Button } from "../../base/buttons.ts";
import { armsView } from "./arms.ts";
import { comparison } from "./comparison.ts";
import { editorView } from "./editor.ts";
import { cheapGoodIn, firstAdvice } from "./first-market.ts";
import { goodsView, quantities } from "./goods.ts";
import { headerView } from "./header.ts";
import { bestRoutes, plannedPurchase } from "./routes.ts";
import { servicesView } from "./services.ts";
import { shopContext, type ShopContext, type ShopSelection } from "./shop.ts";
import { townView } from "./town.ts";
import { saleView, traderView } from "./trader.ts";

const MARKETS_SHOWN = 5;

const PRICE_RULINGS = { order: 59, haggling: 61, reselling: 62 };

/** The GM's way to move the party, where no step on the atlas does it. */
function moveButton({ settlement: { id, hex }, away }: ShopContext): Button | undefined {
  if (!game.user.isGM) return undefined;

  if (hex) return away ? commandButton(t("Trade.bringParty"), "placeParty", { at: hex }) : undefined;
  return commandButton(t(away ? "Trade.bringParty" : "Trade.leave"), "moveParty", {
    settlement: id,
    here: away,
  });
}

/** Everything that the settlement sheet shows one user. */
export function settlementView(id: Id, selection: ShopSelection, editing: boolean): object {
  const campaign = knownCampaign([id]);
  const settlement = findSettlement(campaign, id);
  if (!settlement) return {};
  const shop = shopContext(campaign, settlement, selection);
  const { customer, away } = shop;
  const refusal = whyNoMarket(settlement);
  const book = tradeBook(campaign);
  const isFirst = book.markets.length === 1 && !refusal;
  const bargain = isFirst ? cheapGoodIn(campaign, settlement) : undefined;
  const planned = plannedPurchase(campaign, book);
  return {
    ...headerView(shop),
    ...servicesView(shop),
    ...armsView(shop),
    ...townView(shop, editing),
    away,
    day: campaign.day,
    move: moveButton(shop),
    onAtlas: settlement.hex !== null && !away,
    firstMarket: isFirst && firstAdvice(bargain),
    closed: refusal && tell(`Refusal.${refusal.reason}`, refusal, () => settlement.name),
    unrolled: settlement.rolledOn === 0,
    trader: customer && traderView(shop, customer),
    goods: goodsView(shop, { buy: planned?.good ?? bargain, load: planned?.load, markets: book.markets }),
    quantities: customer && quantities(shop, customer),
    rulings: Object.entries(PRICE_RULINGS).map(([topic, ruling]) => ({
      label: t(`Trade.working.${topic}`),
      uuid: rulingUuid(ruling),
    })),
    sale: customer && saleView(shop, customer),
    comparison: comparison(book, customer?.trader, MARKETS_SHOWN),
    routes: bestRoutes(campaign, book),
    editor: editorView(campaign, settlement),
  };
}
