import type { Id } from "../actor.ts";
import { characterOf, today, type Campaign } from "../campaign.ts";
import { fightBar, requireRespite } from "../combat/respite.ts";
import type { Refusal } from "../events.ts";
import type { Circumstances } from "../house-rules/in-tests.ts";
import { refuse, type Play } from "../play.ts";
import type { Character } from "./character.ts";
import { dailyBar, spendDaily } from "./daily.ts";
import type { Choice, Consequence } from "./skill-effect.ts";
import { effectOf } from "./skill-effects.ts";
import { testSkill } from "./skill-test.ts";
import type { Skill } from "./skills.ts";

export interface SkillUse {
  who: Id;
  skill: Skill;
}

/** Why a test of this skill would bring nothing but its verdict. */
export function effectBar(campaign: Campaign, character: Character, skill: Skill): Refusal | undefined {
  const effect = effectOf(skill);
  if (!effect) return undefined;
  const spent = effect.daily && dailyBar(campaign, character, effect.daily);
  return fightBar(campaign, [character.id]) ?? spent ?? effect.barred?.(campaign, character);
}

function consequenceOf(skill: Skill, passed: boolean): Consequence | undefined {
  return effectOf(skill)?.[passed ? "passed" : "failed"];
}

/** What a character may still choose from today's test of a skill. */
export function openChoices(campaign: Campaign, character: Character, skill: Skill): Choice[] {
  const offer = character.offers[skill];
  if (offer?.day !== today(campaign)) return [];
  return consequenceOf(skill, offer.passed)?.choices?.(campaign, character) ?? [];
}

function take(play: Play, character: Character, skill: Skill, choice: string): void {
  const offer = character.offers[skill] ?? refuse({ reason: "offerGone" });
  offer.left -= 1;
  if (offer.left === 0) delete character.offers[skill];
  consequenceOf(skill, offer.passed)?.apply(play, character, choice);
}

/** Makes every choice that is no choice, and puts the rest to the player. */
function settle(play: Play, character: Character, skill: Skill): void {
  const offer = character.offers[skill];
  if (!offer) return;
  const choices = openChoices(play.campaign, character, skill);
  const [first] = choices;
  if (!first) {
    delete character.offers[skill];
  } else if (choices.length > 1 || consequenceOf(skill, offer.passed)?.asks) {
    play.emit({ type: "choicesOffered", who: character.id, skill, choices, count: offer.left });
  } else {
    take(play, character, skill, first.value);
    settle(play, character, skill);
  }
}

interface Attempt extends SkillUse, Circumstances {
  /** Nothing beyond the character's own sheet can be changed just now. */
  verdictOnly?: boolean;
}

/** Tests a skill, and brings about or offers whatever the game says follows. */
export function useSkill(play: Play, { who, skill, verdictOnly, ...circumstances }: Attempt): void {
  const { campaign } = play;
  const character = characterOf(campaign, who);
  let why = play.overruled ? undefined : effectBar(campaign, character, skill);
  if (verdictOnly && effectOf(skill)) why ??= { reason: "effectNeedsGM" };
  const passed = testSkill(play, character, skill, circumstances);
  if (why) return play.emit({ type: "effectWithheld", who, skill, why });

  const daily = effectOf(skill)?.daily;
  if (daily) spendDaily(campaign, character, daily);
  delete character.offers[skill];
  const consequence = consequenceOf(skill, passed);
  if (!consequence?.choices) return consequence?.apply(play, character, "");
  const left = consequence.times?.(character) ?? 1;
  character.offers[skill] = { day: today(campaign), passed, left, readers: play.readers ?? [] };
  settle(play, character, skill);
}

export function chooseOutcome(play: Play, { who, skill, choice }: SkillUse & { choice: string }): void {
  const character = characterOf(play.campaign, who);
  const open = openChoices(play.campaign, character, skill).some(({ value }) => value === choice);
  if (!open) refuse({ reason: "offerGone" });
  requireRespite(play, [who]);
  take(play, character, skill, choice);
  settle(play, character, skill);
}

export function requestTest(play: Play, { among, skill }: { among: Id[]; skill: Skill }): void {
  play.emit({ type: "testRequested", among: among.map((who) => characterOf(play.campaign, who).id), skill });
}
