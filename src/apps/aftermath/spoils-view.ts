import { t } from "../../platform/words.ts";
import type { Aftermath } from "../../rules/combat/aftermath/verdicts.ts";
import { TREASURE_TIERS, type TreasureTier } from "../../rules/debt/treasure.ts";
import { choicesOf } from "../base/field-value.ts";
import { coinsText } from "../ledger/words.ts";
import { hoardText } from "../places/words.ts";

function tiersFor(chosen?: TreasureTier) {
  return game.user.isGM && choicesOf("Treasure.tier", TREASURE_TIERS, chosen);
}

/** Each hoard with its dice. The GM can change its tier, and with none there, name one. */
export function spoilsView({ treasure, hoard }: Aftermath): object[] {
  const hoards = treasure.map(({ tier, coins, gems }) => ({
    tier: t(`Treasure.tier.${tier}`),
    tiers: tiersFor(tier),
    finds: [
      { faces: coins.faces, text: coinsText(coins.total) },
      ...(gems.faces.length > 0 ? [{ faces: gems.faces, text: t("Gems.count", { count: gems.total }) }] : []),
    ],
  }));
  // It comes last, since a rolled hoard is known by its place in this list.
  const stocked = hoard ? [{ tier: hoardText(hoard) }] : [];
  return [
    ...(hoards.length === 0 && !hoard && game.user.isGM ? [{ tiers: tiersFor() }] : hoards),
    ...stocked,
  ];
}
