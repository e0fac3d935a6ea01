import { compact } from "es-toolkit";
import { numeral, t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { hasCollector, type Settlement } from "../../rules/campaign/settlement.ts";
import { STANDING } from "../../rules/living-points/numbers.ts";
import { favorIn } from "../../rules/living-points/prices.ts";
import { standingIn } from "../../rules/living-points/standing.ts";
import { amendsPrice } from "../../rules/living/deeds.ts";
import { whyCannotDeal } from "../../rules/trade/visit.ts";
import { commandButton } from "../base/buttons.ts";
import { askStanding } from "./dialogs.ts";
import { deedWords, standingWords } from "./words.ts";

const toneOf = (value: number): string => (value < 0 ? "cs-harm" : value > 0 ? "cs-good" : "");

function effectsOf(campaign: Campaign, place: Settlement): string[] {
  const [standing, favor] = [standingIn(campaign, place), favorIn(campaign, place)];
  return compact([
    favor !== 0 &&
      t(favor > 0 ? "Living.standing.better" : "Living.standing.worse", { percent: Math.abs(favor) }),
    standing >= STANDING.freeBedsAt && t("Living.standing.beds"),
    standing >= STANDING.shelterAt && t("Living.standing.shelter"),
    standing <= STANDING.shunnedAt && t("Living.standing.shunned"),
    standing <= STANDING.enemyAt && hasCollector(place) && t("Living.standing.enemy"),
  ]);
}

/** What a settlement thinks of the party, what that does, and why. */
export function standingView(campaign: Campaign, place: Settlement, isGM: boolean) {
  const standing = standingIn(campaign, place);
  const [settlement, coins] = [place.id, amendsPrice(place)];
  const price = { coins: numeral(coins) };
  const amends = commandButton(
    t("Living.standing.amends", price),
    "makeAmends",
    { settlement, coins },
    { hint: t("Living.standing.amendsAbout", price), unavailable: !!whyCannotDeal(campaign, place) },
  );
  return {
    value: standing,
    tag: t("Living.standing.tag", standingWords(standing)),
    tone: toneOf(standing),
    effects: effectsOf(campaign, place).join(" ") || t("Living.standing.none"),
    deeds: (place.deeds ?? []).toReversed().map((deed) => ({
      day: t("Chronicle.day", { day: deed.day }),
      text: deedWords(deed),
      change: numeral(deed.change, true),
      tone: toneOf(deed.change),
    })),
    amends: standing < 0 && amends,
    set: isGM && { label: t("Living.standing.set"), press: () => askStanding(settlement, standing) },
  };
}
