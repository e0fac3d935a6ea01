import { itemNameAndImage } from "../../../commands/stores/items.ts";
import { hasWords, numeral, t } from "../../../platform/words.ts";
import { FIELDS } from "../../../rules/campaign/fields.ts";
import { offers } from "../../../rules/campaign/settlement.ts";
import { armsForSale } from "../../../rules/character/buying.ts";
import { MAX_NAME_LENGTH } from "../../../rules/core/actor.ts";
import { factorOf, mastercrafted, qualitiesFor, type Piece } from "../../../rules/house-rules/mastercraft.ts";
import { usedPrice } from "../../../rules/house-rules/used-goods.ts";
import { savesOn } from "../../../rules/items/arms.ts";
import { itemsOfType } from "../../../rules/items/item.ts";
import { freeSlots } from "../../../rules/items/slots.ts";
import { WEAPON_KINDS } from "../../../rules/items/weapons.ts";
import { commandButton } from "../../base/buttons.ts";
import type { Customer, ShopContext } from "./shop.ts";

function summaryOf(arm: Piece): string {
  const fields = (among: readonly string[]) =>
    among.length === FIELDS.length
      ? t("Trade.arms.anyField")
      : among.map((field) => t(`Term.field.${field}`)).join("/");
  if (arm.type === "weapon") {
    const { hitsOn, strikeBonus, damage, from, into } = arm;
    return t("Trade.arms.weapon", {
      need: hitsOn - strikeBonus,
      damage,
      from: fields(from),
      into: fields(into),
    });
  }
  if (arm.shield) return t("Trade.arms.shield", { bonus: numeral(arm.saveBonus, true) });
  return t("Trade.arms.suit", { need: savesOn(arm), fields: fields(arm.startsIn) });
}

/** These prices are the same everywhere, and Haggle does not move them. */
function rackView({ customer, barred }: ShopContext, arms: Piece[]) {
  return arms.map((arm) => {
    const look = itemNameAndImage(arm);
    const price = numeral(arm.price);
    const looks = {
      title: t("Trade.arms.buyAbout", { name: look.name, price }),
      unavailable: barred || !customer || freeSlots(customer.trader) < 1,
    };
    const button =
      customer &&
      commandButton(
        t("Trade.goods.buy"),
        "buyInTown",
        { ...customer.visit, slug: arm.slug, coins: arm.price },
        looks,
      );
    const about = hasWords(`Item.${arm.slug}.about`) && t(`Item.${arm.slug}.about`);
    return { ...look, about, detail: summaryOf(arm), price, button };
  });
}

function usedView({ barred }: ShopContext, { trader, visit }: Customer) {
  const wares = trader.items.flatMap((item) => {
    const price = usedPrice(item);
    if (price === undefined) return [];
    const title = t("Trade.used.sellAbout", { name: item.name, price: numeral(price) });
    const button = commandButton(
      t("Trade.goods.sell"),
      "sellUsed",
      { ...visit, item: item.id, coins: price },
      { title, unavailable: barred },
    );
    return { ...itemNameAndImage(item), price: numeral(price), button };
  });
  const unbought = game.user.isGM ? itemsOfType(trader, "good").filter(({ paid }) => paid === null) : [];
  return {
    wares,
    finds: unbought.map(({ id, name, found }) => ({ field: `found.${trader.id}.${id}`, name, found })),
  };
}

function smithView({ selection, barred }: ShopContext, { visit }: Customer, arms: Piece[]) {
  const workable = arms.filter((arm) => qualitiesFor(arm).length > 0);
  const plain = workable.find(({ slug }) => slug === selection.slug) ?? workable[0];
  if (!plain) return undefined;
  const qualities = qualitiesFor(plain).filter((quality) => selection.qualities.includes(quality));
  const name = qualities
    .reduceRight(
      (piece, quality) => t("Trade.smith.named", { quality: t(`Term.quality.${quality}`), piece }),
      itemNameAndImage(plain).name,
    )
    .slice(0, MAX_NAME_LENGTH);
  const { price } = mastercrafted(plain, qualities);
  return {
    pieces: workable.map((arm) => ({
      value: arm.slug,
      label: itemNameAndImage(arm).name,
      chosen: arm === plain,
    })),
    qualities: qualitiesFor(plain).map((quality) => ({
      value: quality,
      label: t(`Term.quality.${quality}`),
      detail: t(`Trade.smith.${quality}`, { factor: factorOf(quality) }),
      chosen: qualities.includes(quality),
    })),
    name,
    order: commandButton(
      t("Trade.smith.order", { price: numeral(price) }),
      "commission",
      { ...visit, slug: plain.slug, qualities, name, coins: price },
      { soft: true, unavailable: barred || qualities.length === 0 },
    ),
  };
}

export function armsView(shop: ShopContext) {
  const { campaign, settlement, customer } = shop;
  const { usedGoods, mastercraft } = campaign.settings;
  const arms = armsForSale(campaign);
  return {
    racks: [...WEAPON_KINDS, "armor"].map((kind) => ({
      title: t(`Trade.arms.${kind}`),
      wares: rackView(
        shop,
        arms.filter((arm) => (arm.type === "weapon" ? arm.kind : arm.type) === kind),
      ),
    })),
    used: usedGoods && customer && usedView(shop, customer),
    smith: mastercraft && customer && offers(settlement, "smith") && smithView(shop, customer, arms),
  };
}
