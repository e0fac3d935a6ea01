import { isEmptyObject } from "es-toolkit";
import { requireNoFight } from "../campaign/busy.ts";
import { characterOf, type Campaign } from "../campaign/campaign.ts";
import type { Character } from "../campaign/character.ts";
import { partyWith } from "../campaign/party.ts";
import { SKILLS, type Skill } from "../campaign/skills.ts";
import type { Id } from "../core/actor.ts";
import { refuse, snapshot, type Play } from "../core/play.ts";
import type { Choice, Consequence, Roll } from "./skill-effect.ts";
import { effectOf } from "./skill-effects.ts";

function consequenceOf(skill: Skill, passed: boolean): Consequence | undefined {
  return effectOf(skill)?.[passed ? "passed" : "failed"];
}

/** What a character may still choose from today's test of a skill. */
export function openChoices(campaign: Campaign, character: Character, skill: Skill): Choice[] {
  const offer = character.offers[skill];
  if (offer?.day !== campaign.day || character.fate !== "alive") return [];
  return consequenceOf(skill, offer.passed)?.choices?.(campaign, character) ?? [];
}

/** What is chosen for a player who does not choose, if anything is. */
export function defaultChoice(campaign: Campaign, character: Character, skill: Skill): Choice | undefined {
  const offer = character.offers[skill];
  const lapses = offer && consequenceOf(skill, offer.passed)?.asks;
  return lapses ? undefined : openChoices(campaign, character, skill)[0];
}

function take(play: Play, character: Character, skill: Skill, choice: string, alone?: boolean): void {
  const offer = character.offers[skill] ?? refuse({ reason: "offerGone" });
  const rank = offer.rank ?? character.skills[skill].rank;
  offer.left -= 1;
  if (offer.left <= 0) delete character.offers[skill];
  consequenceOf(skill, offer.passed)?.apply(play, character, choice, { rank, alone });
}

/** Makes a choice that has only one answer, and offers any other to the player. */
function offerToPlayer(play: Play, character: Character, skill: Skill, alone?: boolean): void {
  const offer = character.offers[skill];
  if (!offer) return;
  const choices = openChoices(play.campaign, character, skill);
  const [first] = choices;
  if (!first) {
    delete character.offers[skill];
  } else if (choices.length > 1 || consequenceOf(skill, offer.passed)?.asks) {
    const { id, left: count } = offer;
    play.emit({ type: "choicesOffered", who: character.id, skill, choices, count, offer: id });
  } else {
    take(play, character, skill, first.value, alone);
    offerToPlayer(play, character, skill, alone);
  }
}

/** Applies what follows from a test, or offers it where there is something to choose. */
export function followTest(
  play: Play,
  character: Character,
  skill: Skill,
  passed: boolean,
  roll: Roll,
): void {
  const consequence = consequenceOf(skill, passed);
  if (!consequence?.choices) return consequence?.apply(play, character, "", roll);
  character.offers[skill] = {
    id: play.newId(),
    day: play.campaign.day,
    passed,
    rank: roll.rank,
    left: consequence.times?.(roll) ?? 1,
    readers: [...(play.readers ?? [])],
  };
  offerToPlayer(play, character, skill, roll.alone);
}

interface Choosing extends Pick<Roll, "alone"> {
  who: Id;
  skill: Skill;
  choice: string;
  /** The offer that was meant, so that an old card cannot answer for a newer test. */
  offer?: Id | undefined;
}

export function chooseOutcome(play: Play, { who, skill, choice, offer: meant, alone }: Choosing): void {
  const character = characterOf(play.campaign, who);
  const offer = character.offers[skill];
  requireNoFight(play, [who]);
  const open = openChoices(play.campaign, character, skill).some(({ value }) => value === choice);
  if (!offer || !open || (meant && meant !== offer.id)) refuse({ reason: "offerGone" });
  play.follow(offer);
  take(play, character, skill, choice, alone);
  offerToPlayer(play, character, skill, alone);
}

/** Closes an offer by its default. This happens within some other action, so its events name their own readers. */
export function settleOffer(play: Play, character: Character, skill: Skill, alone?: boolean): void {
  const readers = [...(character.offers[skill]?.readers ?? [])];
  const privately: Play = { ...play, emit: (event) => play.emit(Object.assign({ readers }, event)) };
  const telling = readers.length > 0 ? privately : play;
  const next = () => defaultChoice(play.campaign, character, skill);
  if (next()) telling.emit({ type: "choiceDefaulted", who: character.id, skill });
  for (let choice = next(); choice; choice = next()) take(telling, character, skill, choice.value, alone);
  delete character.offers[skill];
}

/** Comes before anything that would change what the choices are: a night, or another place. Other parties keep theirs. */
export function settleOffers(play: Play): void {
  const { campaign } = play;
  // Each party asks this every night, and hardly anyone has an offer.
  const waiting = Object.values(snapshot(campaign.characters)).filter(({ offers }) => !isEmptyObject(offers));
  for (const { id } of waiting) {
    const [character, party] = [characterOf(campaign, id), partyWith(campaign, id)];
    if (party && party.id !== campaign.focus.party) continue;
    for (const skill of SKILLS) if (character.offers[skill]) settleOffer(play, character, skill);
  }
}
