import { t } from "../../../platform/words.ts";
import type { Character } from "../../../rules/character/character.ts";
import type { GoodKind } from "../../../rules/items/goods.ts";
import { adjusted, CRAFTS, edgeOf, PERCENT_PER_RANK } from "../../../rules/trade/haggling.ts";
import { priceFor } from "../../../rules/trade/market.ts";
import { listedPrice, workingOf, type PriceModifier, type PriceStep } from "../../../rules/trade/prices.ts";
import type { Settlement } from "../../../rules/trade/settlement.ts";
import { signedPercent } from "./counter.ts";

function sourceName(step: PriceStep["step"], { source }: PriceModifier): string {
  if (source === "vampire") return t("Trade.working.vampire");
  return t(`Term.${step === "locals" ? "occupation" : step}.${source}`);
}

/** Such as "Meadow −50%, Farmer −10%". */
export function modifiersIn(steps: readonly PriceStep[]): string {
  return steps
    .flatMap(({ step, modifiers }) =>
      modifiers.map((one) => `${sourceName(step, one)}\u00a0${signedPercent(one.percent)}`),
    )
    .join(", ");
}

/** Such as "Haggle 10%", for each skill that helps with a Good. */
function edgesIn({ skills }: Character, good: GoodKind): string[] {
  return (["haggle", CRAFTS[good]] as const)
    .filter((skill) => skills[skill].rank > 0)
    .map((skill) =>
      t("Trade.edge", { skill: t(`Term.skill.${skill}`), value: skills[skill].rank * PERCENT_PER_RANK }),
    );
}

/** From the dice to one character's own prices, a line for each step. */
export function workingView(settlement: Settlement, good: GoodKind, trader: Character | undefined) {
  const dice = [...settlement.market[good].rolls.join("")].map(Number);
  const lines = workingOf(settlement, good).map((step) => ({
    label: modifiersIn([step]) || t(`Trade.working.${step.step}`),
    dice: step.step === "rolled" ? dice : [],
    buy: step.buy,
    sell: step.sell,
  }));
  const edge = trader ? edgeOf(trader, good) : 0;
  if (!trader || edge === 0) return lines;
  const own = priceFor(settlement, trader, good);
  const sell = adjusted(listedPrice(settlement, good).sell, edge);
  lines.push({ label: edgesIn(trader, good).join(", "), dice: [], buy: own.buy, sell });
  if (sell > own.sell) lines.push({ label: t("Trade.working.ownCapped"), dice: [], ...own });
  return lines;
}
