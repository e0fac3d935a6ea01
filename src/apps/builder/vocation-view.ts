import { groupBy, minBy, range } from "es-toolkit";
import { itemNameAndImage } from "../../commands/stores/items.ts";
import { hasWords, listed, t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { vocationsOf } from "../../rules/character/vocation.ts";
import type { ItemSpec } from "../../rules/items/item.ts";
import { packOf } from "../../rules/items/stock.ts";
import { DEBT_PER_TIER, MAX_TIER } from "../../rules/items/vocations.ts";

/** Like a stock path, a GM's own is named after its first vocation. */
export function pathName(vocations: ItemSpec<"vocation">[], path: string): string {
  if (hasWords(`Term.path.${path}`)) return t(`Term.path.${path}`);
  const steps = vocations.filter((vocation) => vocation.path === path);
  return minBy(steps, ({ tier }) => tier)?.name ?? path;
}

export function vocationView(campaign: Campaign, vocation: ItemSpec<"vocation">) {
  const { slug, tier, path } = vocation;
  const names = packOf(campaign, vocation).map((spec) => itemNameAndImage(spec).name);
  return {
    ...itemNameAndImage(vocation),
    slug,
    tier,
    path: pathName([...vocationsOf(campaign), vocation], path),
    pack: names.join(", "),
    spoken: listed(names),
    debt: tier * DEBT_PER_TIER,
  };
}

/** A row for each path and a column for each tier. A GM's own vocation may share a cell with another. */
export function vocationTable<Cell>(campaign: Campaign, cellOf: (vocation: ItemSpec<"vocation">) => Cell) {
  const tiers = range(1, MAX_TIER + 1);
  const paths = Object.values(groupBy(vocationsOf(campaign), ({ path }) => path));
  return {
    tiers: tiers.map((tier) => ({ name: t(`Sheet.tier.${tier}`) })),
    paths: paths.map((vocations) => ({
      cells: tiers.map((column) => vocations.filter(({ tier }) => tier === column).map(cellOf)),
    })),
  };
}
