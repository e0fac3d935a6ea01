import { characterOf, type Campaign } from "../campaign/campaign.ts";
import { isMember } from "../campaign/party.ts";
import { hasPeople, type Settlement } from "../campaign/settlement.ts";
import { SIZES } from "../campaign/sizes.ts";
import { payBribe } from "../character/buying.ts";
import { oddsOf, testSkill } from "../character/skill-test.ts";
import type { Id } from "../core/actor.ts";
import { forbid, refuse, type Play } from "../core/play.ts";
import { tellRumor } from "../jobs/rumors.ts";
import { NEWS } from "../living-points/numbers.ts";
import { hearNews } from "../living/hearing.ts";
import { visit } from "../trade/visit.ts";
import { forgetOldWork, gatherRumors, rumorsIn } from "./board.ts";
import type { WorkRefusal } from "./events.ts";
import { RUMORS_TOLD } from "./numbers.ts";

export const ASKING_SKILLS = ["etiquette", "bribe"] as const;

export interface Asking {
  settlement: Id;
  /** Who tries to learn more, and how. */
  test?: { who: Id; skill: (typeof ASKING_SKILLS)[number] } | undefined;
}

export function whyCannotAsk({ settings, work }: Campaign, town: Settlement): WorkRefusal | undefined {
  if (!settings.livingWorld) return { reason: "worldNotLiving" };
  if (!hasPeople(town)) return { reason: "nobodyToAsk", settlement: town.id };
  return work.asked?.[town.id] ? { reason: "newsAskedFor", settlement: town.id } : undefined;
}

/** Etiquette needs a Representative to use it on. A bribe is kept either way. */
function passes(play: Play, town: Settlement, { who, skill }: NonNullable<Asking["test"]>): boolean {
  const asker = characterOf(play.campaign, who);
  if (!isMember(play.campaign, who) || oddsOf(play.campaign, asker, skill).pips === 0)
    forbid(play, { reason: "cannotAskSo", who, skill });
  if (skill === "etiquette" && !town.representative) forbid(play, { reason: "noRepresentative" });
  const passed = testSkill(play, asker, skill);
  if (skill === "bribe") payBribe(play, asker, SIZES[town.size].bribeDice);
  return passed;
}

/** Once a visit. A passed test gives more rumors, none of them false, and news from farther off. */
export function askForNews(play: Play, { settlement, test }: Asking): void {
  const { campaign } = play;
  const town = visit(play, settlement);
  const bar = whyCannotAsk(campaign, town);
  if (bar?.reason === "newsAskedFor") forbid(play, bar);
  else if (bar) refuse(bar);
  (campaign.work.asked ??= {})[town.id] = true;
  play.emit({ type: "newsAsked", settlement });
  const skilled = test !== undefined && passes(play, town, test);

  forgetOldWork(campaign);
  gatherRumors(play, town);
  const rumors = rumorsIn(campaign, town)
    .filter(({ truth }) => !skilled || truth?.isTrue)
    .slice(0, skilled ? RUMORS_TOLD.skilled : RUMORS_TOLD.plain);
  for (const { id } of rumors) tellRumor(play, { rumor: id });
  const news = hearNews(play, skilled ? NEWS.skilledLead : NEWS.askingLead);
  if (rumors.length + news === 0) play.emit({ type: "nothingNew" });
}
