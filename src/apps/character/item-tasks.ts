import { readCampaign } from "../../commands/stores/campaign.ts";
import { itemLikeness } from "../../commands/stores/items.ts";
import { actorFor } from "../../documents/actor.ts";
import { notify } from "../../platform/notify.ts";
import { t } from "../../platform/words.ts";
import type { Id } from "../../rules/actor.ts";
import { armsForSale } from "../../rules/character/purchase.ts";
import { itemsOfType } from "../../rules/items/item.ts";
import { choose, type Option } from "../base/ask.ts";
import { perform } from "../perform.ts";

/** Asks only if there is more than one answer. */
async function chooseIfNeeded(title: string, text: string, options: Option[]): Promise<string | undefined> {
  return options.length > 1 ? choose(title, text, options) : options[0]?.value;
}

export async function coatWith(who: Id, dose: Id): Promise<void> {
  const character = readCampaign([who]).characters[who];
  const clean = itemsOfType(character ?? { items: [] }, "weapon").filter(({ coating }) => coating === "none");
  if (clean.length === 0) return notify(t("Task.noWeapon"));
  const options = clean.map(({ id, name }) => ({ value: id, label: name }));
  const weapon = await chooseIfNeeded(t("Command.coatWeapon"), t("Task.whichWeapon"), options);
  if (weapon) await perform("coatWeapon", { who, dose, weapon });
}

export async function buyArms(who: Id): Promise<void> {
  const options = armsForSale(readCampaign()).map((item) => ({
    value: item.slug,
    label: t("Task.priced", { name: itemLikeness(item).name, price: item.price }),
  }));
  const slug = await choose(t("Task.buyTitle"), t("Task.buyText"), options);
  if (slug) await perform("buyItem", { who, slug });
}

export async function giveGem(who: Id): Promise<void> {
  const takers = Object.values(readCampaign().characters).filter(
    ({ id, fate }) => id !== who && fate === "alive" && actorFor(id)?.visible,
  );
  if (takers.length === 0) return notify(t("Slots.nobodyToGive"));
  const options = takers.map(({ id, name }) => ({ value: id, label: name }));
  const to = await choose(t("Command.giveGems"), t("Gems.giveTo"), options);
  if (to) await perform("giveGems", { who, to, count: 1 });
}
