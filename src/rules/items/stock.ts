import type { Campaign } from "../campaign.ts";
import { refuse } from "../play.ts";
import { ARMOR } from "./armor.ts";
import { GOODS } from "./goods.ts";
import type { ItemSpec } from "./item.ts";
import { MOUNTS } from "./mounts.ts";
import { RUNES } from "./runes.ts";
import { VOCATIONS } from "./vocations.ts";
import { WEAPONS } from "./weapons.ts";

function specs<Profile, const Rest>(table: Record<string, Profile>, rest: Rest) {
  return Object.entries(table).map(([slug, profile]) => ({ slug, name: "", img: "", ...profile, ...rest }));
}

const withRules: ItemSpec[] = [
  ...specs(VOCATIONS, { type: "vocation" }),
  ...specs(WEAPONS, { type: "weapon", coating: "none" }),
  ...specs(ARMOR, { type: "armor" }),
  ...specs(MOUNTS, { type: "mount" }),
  ...specs(RUNES, { type: "rune", memorised: false }),
  ...GOODS.flatMap((kind) => specs({ [kind]: { kind } }, { type: "good", paid: null, boughtAt: "" })),
  ...specs({ poison: { venom: "poison" }, "serpent-blood": { venom: "serpent-blood" } } as const, {
    type: "gear",
  }),
  ...specs({ captive: { ransomBonus: 0 } }, { type: "captive" }),
];

/** Whatever else a vocation packs is plain gear. */
const plainGear: ItemSpec[] = Object.values(VOCATIONS)
  .flatMap(({ pack }) => pack)
  .filter((slug) => !withRules.some((item) => item.slug === slug))
  .map((slug) => ({ type: "gear", slug, name: "", img: "", venom: "none" }));

/** Every item that the game ships, by slug. */
export const STOCK: ReadonlyMap<string, ItemSpec> = new Map(
  [...withRules, ...plainGear].map((item) => [item.slug, item]),
);

/** The GM's item of that slug, or else the stock one. */
export function findItem({ homebrew }: Pick<Campaign, "homebrew">, slug: string): ItemSpec | undefined {
  return Object.hasOwn(homebrew, slug) ? homebrew[slug] : STOCK.get(slug);
}

export function itemFor(campaign: Pick<Campaign, "homebrew">, slug: string): ItemSpec {
  return findItem(campaign, slug) ?? refuse({ reason: "unknownItem", slug });
}

/** Every item known to this world, the GM's own included. */
export function catalogOf({ homebrew }: Pick<Campaign, "homebrew">): ItemSpec[] {
  return [...new Map([...STOCK, ...Object.entries(homebrew)]).values()];
}
