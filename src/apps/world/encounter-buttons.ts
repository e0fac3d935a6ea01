import { uniqBy } from "es-toolkit";
import { knownCampaign } from "../../commands/known.ts";
import { mayLead, owns } from "../../commands/permissions.ts";
import { notify } from "../../platform/notify.ts";
import { t, tell } from "../../platform/words.ts";
import { characterOf, type Campaign } from "../../rules/campaign/campaign.ts";
import { barsTheWay, isFoughtOver, isPursuit, type Encounter } from "../../rules/campaign/encounter.ts";
import { partyHex } from "../../rules/campaign/map/atlas.ts";
import { isPrivate } from "../../rules/campaign/privacy.ts";
import { oddsOf } from "../../rules/character/skill-test.ts";
import { pricesOf } from "../../rules/trade/merchant.ts";
import { encounterChoices, type EncounterChoice } from "../../rules/world/encounters/choices.ts";
import { rowsMet } from "../../rules/world/encounters/places.ts";
import { giftsOf, type Possession } from "../../rules/world/gifts.ts";
import { bribeDiceFor } from "../../rules/world/pursuit/contact.ts";
import { isPointless } from "../../rules/world/pursuit/pursuers.ts";
import { choose } from "../base/ask.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { perform } from "../perform.ts";
import { foesText } from "../places/words.ts";
import { featureWords } from "./feature-words.ts";
import { ANSWER_ICONS } from "./icons.ts";

/** Who has been met, and what they want. */
export function encounterWords(campaign: Campaign, encounter: Encounter): { title: string; detail: string } {
  const { kind: band, count, friendly, merchant, toll } = encounter;
  const feature = encounter.feature === null ? undefined : partyHex(campaign)?.features[encounter.feature];
  const counted = tell(count > 0 ? "Encounter.counted" : "Encounter.uncounted", { band, count });
  const title = feature && feature.kind !== "settlement" ? featureWords(feature).title : counted;
  if (band === "place" || band === "foes") {
    const mood = friendly ? "place" : band === "place" ? "hostilePlace" : "hostile";
    const [foes, detail] = [foesText(rowsMet(campaign, encounter)), t(`Encounter.mood.${mood}`)];
    return count === 1 ? { title: foes, detail } : { title, detail: t("Place.met", { foes, detail }) };
  }
  if (isPointless(campaign, encounter)) return { title, detail: t("Encounter.mood.nothingOwed") };
  if (merchant) {
    const [sells, wants] = [merchant.sells, merchant.wants].map((good) => t(`Term.good.${good}`));
    return { title, detail: t("Encounter.mood.merchants", { ...merchant, sells, wants }) };
  }
  const hostile = !friendly && !isPursuit(band);
  if (hostile && band === "lair") return { title, detail: t("Encounter.mood.hostileLair") };
  return { title, detail: t(`Encounter.mood.${hostile ? "hostile" : band}`, { count: toll }) };
}

function labelOf(campaign: Campaign, encounter: Encounter, { answer, who, skill }: EncounterChoice): string {
  const { kind, merchant, toll } = encounter;
  const actor = who ? characterOf(campaign, who) : undefined;
  if (actor && skill) {
    return tell(`Encounter.answer.${answer}`, {
      name: actor.name,
      skill,
      pips: oddsOf(campaign, actor, skill).pips,
      dice: bribeDiceFor(campaign, encounter),
    });
  }
  if (actor && answer === "charm") return t("Encounter.answer.charm", { name: actor.name });
  if (actor && merchant) {
    const { buy, sell } = pricesOf(merchant, actor);
    const [good, price] = answer === "buy" ? [merchant.sells, buy] : [merchant.wants, sell];
    return tell(`Encounter.answer.${answer}`, { name: actor.name, good, price });
  }
  if (answer === "pay" && kind === "agents")
    return t(isPointless(campaign, encounter) ? "Encounter.answer.sendHome" : "Encounter.answer.surrender");
  return t(`Encounter.answer.${answer}`, { toll });
}

/** A test that costs nothing goes to the party's best chance, whoever's character that is. */
const isForParty = (answer: EncounterChoice["answer"]): boolean => answer === "talk" || answer === "hide";

function pressOf({ id, kind, asked }: Encounter, { answer, who }: EncounterChoice): Button["press"] {
  if (answer === "pay" && kind === "agents") {
    return async () => (await import("./surrender-window.ts")).openSurrender(id);
  }
  if (answer === "offer") {
    return async () => {
      const gift = await chooseGift();
      if (gift) await perform("answerEncounter", { id, asked, answer, ...gift });
    };
  }
  // Each character deals for themselves, whatever the others have just bought.
  if (answer === "buy" || answer === "sell") return () => perform("answerEncounter", { id, answer, who });
  return () => perform("answerEncounter", { id, asked, answer, ...(who && !isForParty(answer) && { who }) });
}

/** The choices that apply, as this user may make them. A GM can also wave away those who bar the way. */
export function encounterButtons(campaign: Campaign, encounter: Encounter): Button[] {
  const { user } = game;
  const { id } = encounter;
  if (isFoughtOver(campaign, encounter) || !mayLead(campaign)) return [];
  const buttons: Button[] = encounterChoices(campaign, encounter)
    .filter(({ answer, who }) => !who || isForParty(answer) || answer === "offer" || owns(user, who))
    .map((choice, place) => ({
      label: labelOf(campaign, encounter, choice),
      key: [id, choice.answer, choice.who].join(),
      icon: ANSWER_ICONS[choice.answer],
      solid: place === 0 && !isPrivate(encounter) && (barsTheWay(encounter) || choice.answer === "escort"),
      press: pressOf(encounter, choice),
    }));
  if (!user.isGM) return buttons;
  if (isPrivate(encounter))
    buttons.unshift(commandButton(t("Encounter.show"), "showEncounter", { id }, { solid: true }));
  if (!barsTheWay(encounter)) return buttons;
  const waive = () => perform("answerEncounter", { id, answer: "leave" }, true);
  return [...buttons, { label: t("Encounter.answer.waive"), icon: ANSWER_ICONS.leave, press: waive }];
}

/** Asks what to give, of all that this user's characters carry. */
export async function chooseGift(): Promise<Possession | undefined> {
  const own = giftsOf(knownCampaign()).filter(({ holder }) => owns(game.user, holder.id));
  const options = own.map(({ holder, item }) => ({
    value: { who: holder.id, item: item.id },
    label: t("Encounter.possession", { who: holder.name, item: item.name }),
  }));
  if (options.length === 0) return void notify(t("Refusal.nothingToGive"));
  return choose(
    t("Encounter.gift"),
    t("Encounter.whichGift"),
    uniqBy(options, ({ label }) => label),
  );
}
