import { maxBy } from "es-toolkit";
import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { membersOf } from "../../rules/campaign/party.ts";
import { isUnsettled } from "../../rules/campaign/rumor.ts";
import { isPartyIn, type Settlement } from "../../rules/campaign/settlement.ts";
import { SIZES } from "../../rules/campaign/sizes.ts";
import { oddsOf } from "../../rules/character/skill-test.ts";
import { allRumors } from "../../rules/jobs/rumors.ts";
import { whyCannotDeal } from "../../rules/trade/visit.ts";
import { ASKING_SKILLS, whyCannotAsk } from "../../rules/work/asking.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { rumorRow } from "../jobs/rumor-view.ts";

/** Ask for news, and the same with each skill that one of this user's characters could pass. None once it is asked. */
export function askingButtons(campaign: Campaign, town: Settlement): Button[] {
  const own = membersOf(campaign).filter(({ id }) => game.actors.get(id)?.isOwner);
  if (own.length === 0 || whyCannotDeal(campaign, town) || whyCannotAsk(campaign, town)) return [];
  const settlement = town.id;
  const tests = ASKING_SKILLS.flatMap((skill) => {
    const pipsOf = (member: Character): number => oddsOf(campaign, member, skill).pips;
    const best = maxBy(own, pipsOf);
    if (!best || pipsOf(best) === 0 || (skill === "etiquette" && !town.representative)) return [];
    return commandButton(
      t("Work.ask.with", { skill: t(`Term.skill.${skill}`) }),
      "askForNews",
      { settlement, test: { who: best.id, skill } },
      {
        key: `askForNews-${skill}`,
        figure: t("Work.ask.chance", { pips: pipsOf(best) }),
        hint: t(`Work.ask.${skill}`, { name: best.name, count: SIZES[town.size].bribeDice }),
      },
    );
  });
  const look = { icon: "conversation", hint: t("Work.ask.plain") };
  return [commandButton(t("Command.askForNews"), "askForNews", { settlement }, look), ...tests];
}

/** For `{{> cs-work-talk}}`: what is said in a settlement. A GM also sees the rumors that wait to be asked for. */
export function talkView(campaign: Campaign, town: Settlement, isGM: boolean) {
  const buttons = askingButtons(campaign, town);
  const asked = isPartyIn(campaign, town) && whyCannotAsk(campaign, town)?.reason === "newsAskedFor";
  const rumors = allRumors(campaign)
    .filter((rumor) => isUnsettled(rumor) && rumor.source?.settlement === town.id)
    .map((rumor) => rumorRow(campaign, rumor, isGM));
  return (asked || buttons.length + rumors.length > 0) && { buttons, rumors, asked };
}
