import { sumBy } from "es-toolkit";
import { characterOf } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { companionsOf } from "../campaign/party.ts";
import type { Skill } from "../campaign/skills.ts";
import { requireTogether } from "../campaign/together.ts";
import { useDaily } from "../character/daily.ts";
import { equipmentFor } from "../character/skill-test.ts";
import { spendAction } from "../combat/live/turns.ts";
import type { Id } from "../core/actor.ts";
import { refuse, type Play } from "../core/play.ts";
import { requireHouseRule } from "../core/settings.ts";
import { helpFor, MOST_HELP, type Task } from "../house-points/help.ts";
import { openRequest } from "../skills/requests.ts";
import { effectOf } from "../skills/skill-effects.ts";

/** Anyone can lend a hand; training and their own equipment make it two. A strike has no training. */
function worthOf(helper: Character, task: Task): number {
  return task !== "strike" && helper.skills[task].rank > 0 && equipmentFor(helper, task) ? 2 : 1;
}

export function askForHelp(play: Play, { who, task }: { who: Id; task: Task }): void {
  requireHouseRule(play.campaign, "assistance");
  const asker = characterOf(play.campaign, who);
  const helpers = companionsOf(play.campaign, asker)
    .filter(({ id }) => id !== who)
    .map((helper) => ({ who: helper.id, bonus: worthOf(helper, task) }));
  if (helpers.length === 0) refuse({ reason: "nobodyToHelp", who });
  if (task === "strike") return play.emit({ type: "helpAsked", who, task, helpers });
  const request = play.newId();
  openRequest(asker, request, task);
  play.emit({ type: "helpAsked", who, task, helpers, request });
}

function spendDailyTest(play: Play, helper: Character, skill: Skill): void {
  const daily = effectOf(skill)?.daily;
  if (daily) useDaily(play, helper, daily);
}

export function assist(play: Play, { who, to, task }: { who: Id; to: Id; task: Task }): void {
  requireHouseRule(play.campaign, "assistance");
  const { campaign } = play;
  const helper = characterOf(campaign, who);
  const helped = characterOf(campaign, to);
  requireTogether(play, [who, to]);
  const given = helpFor(campaign, helped, task);
  if (who === to || given.some(({ by }) => by === who)) refuse({ reason: "alreadyHelping", who });
  if (sumBy(given, ({ bonus }) => bonus) >= MOST_HELP) refuse({ reason: "helpEnough", who: to });
  if (task !== "strike") spendDailyTest(play, helper, task);
  const bonus = worthOf(helper, task);
  const { day } = campaign;
  helped.help = [...helped.help.filter((help) => help.day === day), { by: who, task, bonus, day }];
  play.emit({ type: "assisted", who, to, task, bonus });
  spendAction(play, who);
}
