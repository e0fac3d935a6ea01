import { dotted, t } from "../../../platform/words.ts";
import { hasMarket } from "../../../rules/campaign/settlement.ts";
import { SIZES } from "../../../rules/campaign/sizes.ts";
import type { Skill } from "../../../rules/campaign/skills.ts";
import { oddsOf } from "../../../rules/character/skill-test.ts";
import { bargainHere } from "../../../rules/skills/effects/etiquette.ts";
import type { Representative } from "../../../rules/trade/representative.ts";
import { commandButton, type Button } from "../../base/buttons.ts";
import { offerView } from "../../character/choices.ts";
import { noChanceNote } from "../../no-chance.ts";
import { openPost } from "../../people/buttons.ts";
import { RANK_ICONS, SIZE_ICONS } from "../icons.ts";
import { signedPercent, type Customer, type ShopContext } from "./shop.ts";

/** A longer name is set smaller, and takes the skyline's place. */
const LONG_NAME = 18;

function describe({ rank, good, occupation }: Representative): string {
  return dotted(
    t(`Term.rank.${rank}`),
    t(`Trade.retinue.${rank}`),
    rank === "noble" && t("Trade.representative.banks"),
    good && t("Trade.representative.bargains", { good: t(`Term.good.${good}`) }),
    occupation && t("Trade.representative.works", { occupation: t(`Term.occupation.${occupation}`) }),
  );
}

export function testButton({ campaign }: ShopContext, { trader }: Customer, skill: Skill): Button {
  const label = t("Trade.test", {
    skill: t(`Term.skill.${skill}`),
    pips: oddsOf(campaign, trader, skill).pips,
  });
  const note = noChanceNote(campaign, trader, skill);
  return commandButton(label, "useSkill", { who: trader.id, skill }, { note });
}

/** Etiquette, or once that has succeeded, the bargain that it won. */
function etiquetteButton(shop: ShopContext): Button | undefined {
  const { campaign, customer, away } = shop;
  if (!customer || away) return undefined;
  const [won] = offerView(campaign, customer.trader, "etiquette")?.choices ?? [];
  const bargain = bargainHere(campaign);
  if (!won || !bargain) return testButton(shop, customer, "etiquette");
  const label = t("Trade.representative.buy", { good: t(`Term.good.${bargain.good}`), price: bargain.price });
  return { ...won, label, soft: true };
}

export function headerView(shop: ShopContext) {
  const { settlement } = shop;
  const { size, terrain, representative } = settlement;
  const markup = hasMarket(settlement) ? SIZES[size].percent : 0;
  return {
    icon: SIZE_ICONS[size],
    size,
    longName: settlement.name.length > LONG_NAME,
    about: dotted(
      t(`Trade.setting.${terrain}`, { size: t(`Term.size.${size}`) }),
      markup !== 0 && t("Trade.markup", { percent: signedPercent(markup) }),
    ),
    representative: representative && {
      open: {
        label: representative.name || t(`Term.rank.${representative.rank}`),
        press: () => openPost(settlement.id, "representative"),
      },
      icon: RANK_ICONS[representative.rank],
      about: describe(representative),
      etiquette: etiquetteButton(shop),
    },
  };
}
