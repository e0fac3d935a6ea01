import type { Id } from "../actor.ts";
import { characterOf, today } from "../campaign.ts";
import type { Character } from "../character/character.ts";
import { dailyBar, spendDaily } from "../character/daily.ts";
import { companionsOf } from "../character/party.ts";
import { effectOf } from "../character/skill-effects.ts";
import { equipmentFor } from "../character/skill-test.ts";
import type { Skill } from "../character/skills.ts";
import { spend } from "../combat/engine/accordion.ts";
import { proceed } from "../combat/engine/rounds.ts";
import { isFightingNow } from "../combat/fight.ts";
import { inBattle } from "../combat/live/muster.ts";
import { requireOnFeet, requireTurn } from "../combat/live/turns.ts";
import { forbid, refuse, type Play } from "../play.ts";
import { helpFor, MOST_HELP, type Task } from "./help.ts";

function requireAssistance({ campaign }: Play): void {
  if (!campaign.settings.assistance) refuse({ reason: "houseRuleOff" });
}

/** Anyone can lend a hand; training and their own equipment make it two. A strike has no training. */
export function worthOf(helper: Character, task: Task): number {
  return task !== "strike" && helper.skills[task].rank > 0 && equipmentFor(helper, task) ? 2 : 1;
}

export function askForHelp(play: Play, { who, task }: { who: Id; task: Task }): void {
  requireAssistance(play);
  const helpers = companionsOf(play.campaign, characterOf(play.campaign, who))
    .filter(({ id }) => id !== who)
    .map((helper) => ({ who: helper.id, bonus: worthOf(helper, task) }));
  if (helpers.length === 0) refuse({ reason: "nobodyToHelp", who });
  play.emit({ type: "helpAsked", who, task, helpers });
}

function spendDailyTest(play: Play, helper: Character, skill: Skill): void {
  const daily = effectOf(skill)?.daily;
  if (!daily) return;
  const spent = dailyBar(play.campaign, helper, daily);
  if (spent) forbid(play, spent);
  spendDaily(play.campaign, helper, daily);
}

function spendAction(play: Play, helper: Id): void {
  inBattle(play, (battle) => {
    const fighter = requireTurn(play, battle, helper);
    requireOnFeet(play, fighter);
    spend(battle, fighter);
    proceed(battle);
  });
}

export function assist(play: Play, { who, to, task }: { who: Id; to: Id; task: Task }): void {
  requireAssistance(play);
  const { campaign } = play;
  const helper = characterOf(campaign, who);
  const helped = characterOf(campaign, to);
  const given = helpFor(campaign, helped, task);
  if (who === to || given.some(({ by }) => by === who)) refuse({ reason: "alreadyHelping", who });
  if (given.reduce((sum, { bonus }) => sum + bonus, 0) >= MOST_HELP)
    refuse({ reason: "helpEnough", who: to });
  if (task !== "strike") spendDailyTest(play, helper, task);
  const bonus = worthOf(helper, task);
  const day = today(campaign);
  helped.help = [...helped.help.filter((help) => help.day === day), { by: who, task, bonus, day }];
  play.emit({ type: "assisted", who, to, task, bonus });
  if (isFightingNow(campaign, who)) spendAction(play, who);
}
