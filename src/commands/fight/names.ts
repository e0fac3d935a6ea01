import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign.ts";
import type { Foe } from "../../rules/combat/foe.ts";

function foesFighting({ fight, foes }: Campaign): Foe[] {
  return Object.values(fight?.combatants ?? {}).flatMap(({ creature }) => foes[creature] ?? []);
}

/** Names for `count` newcomers of one kind: "Footman" for the only one, else "Footman 2" and so on. */
export function numbered(campaign: Campaign, name: string, count: number): string[] {
  const taken = new Set(foesFighting(campaign).map((foe) => foe.name));
  const withNumber = (number: number): string => t("Fight.numbered", { name, number });
  if (taken.has(name)) taken.add(withNumber(1));
  if (count === 1 && !taken.has(withNumber(1))) return [name];
  const names: string[] = [];
  for (let number = 1; names.length < count; number++) {
    if (!taken.has(withNumber(number))) names.push(withNumber(number));
  }
  return names;
}

/** A foe's own name, or the one that a new stock foe is about to be given. */
export function fightingName(campaign: Campaign, foe: Foe): string {
  if (foe.name) return foe.name;
  const name = t(`Foe.${foe.slug}.name`);
  const newcomers = foesFighting(campaign).filter((other) => !other.name && other.slug === foe.slug);
  return numbered(campaign, name, newcomers.length)[newcomers.indexOf(foe)] ?? name;
}
