import { fightIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { newCharacter, type Character } from "../../../src/rules/campaign/character.ts";
import { membersOf } from "../../../src/rules/campaign/party.ts";
import { settlementHere } from "../../../src/rules/campaign/settlement.ts";
import type { Move, Name, RandomMoves, Situation } from "../move.ts";
import type { PlayStyle } from "../play-style.ts";
import { NOTHING_TO_PICK, type Random } from "../random.ts";
import { GM_AMBITION_MOVES, AMBITION_MOVES } from "./ambitions.ts";
import { CHARACTER_MOVES, SKILL_MOVES, STORY_MOVES } from "./character.ts";
import { GM_DECIDING_MOVES, DECIDING_MOVES } from "./deciding.ts";
import { FIGHT_MOVES, GM_FIGHT_MOVES } from "./fight.ts";
import { GM_JOB_MOVES, JOB_MOVES } from "./jobs.ts";
import { GM_LIVING_MOVES, LIVING_MOVES } from "./living.ts";
import { GM_PAINTING_MOVES } from "./painting.ts";
import { GM_PERSON_MOVES, PERSON_MOVES } from "./people.ts";
import { GM_PLACE_MOVES, PLACE_MOVES } from "./places.ts";
import { GM_REGION_MOVES } from "./regions.ts";
import { GM_SETTLEMENT_MOVES, NO_ATLAS_MOVES, TRADE_MOVES } from "./trade.ts";
import { GM_WORK_MOVES, WORK_MOVES } from "./work.ts";
import { GM_WORLD_MOVES, PURSUIT_MOVES, TEXT_MOVES, TRAVEL_MOVES } from "./world.ts";

const NOBODY = newCharacter("nobodyNobody0000", "");

const CAMPAIGN_MOVES = [
  PERSON_MOVES,
  PLACE_MOVES,
  JOB_MOVES,
  DECIDING_MOVES,
  LIVING_MOVES,
  WORK_MOVES,
  AMBITION_MOVES,
];

const GM_CAMPAIGN_MOVES = [
  GM_PERSON_MOVES,
  GM_PLACE_MOVES,
  GM_JOB_MOVES,
  GM_DECIDING_MOVES,
  GM_LIVING_MOVES,
  GM_WORK_MOVES,
  GM_AMBITION_MOVES,
  GM_REGION_MOVES,
  GM_PAINTING_MOVES,
];

function groupsFor(campaign: Campaign, random: Random, { usesAtlas, gmEdits }: PlayStyle): RandomMoves[] {
  if (gmEdits && random.oneIn(8)) return GM_CAMPAIGN_MOVES;
  if (gmEdits && random.oneIn(4))
    return fightIn(campaign) && !random.oneIn(4)
      ? [GM_FIGHT_MOVES]
      : [GM_WORLD_MOVES, GM_WORLD_MOVES, PURSUIT_MOVES, GM_SETTLEMENT_MOVES, TEXT_MOVES];
  if (fightIn(campaign) && !random.oneIn(4)) return [FIGHT_MOVES];
  if (random.oneIn(5)) return CAMPAIGN_MOVES;
  if (random.oneIn(12)) return [STORY_MOVES];
  const groups = [
    SKILL_MOVES,
    SKILL_MOVES,
    CHARACTER_MOVES,
    usesAtlas ? TRAVEL_MOVES : random.pick([TRAVEL_MOVES, NO_ATLAS_MOVES]),
  ];
  return settlementHere(campaign) ? [...groups, TRADE_MOVES, TRADE_MOVES, TRADE_MOVES, TRADE_MOVES] : groups;
}

export function moveAmong(groups: RandomMoves[], now: Situation): Move {
  const [name, argsFor] = now.random.pick(groups.flatMap((group) => Object.entries(group)));
  return { name: name as Name, args: argsFor(now) };
}

/** A move for some character. Nothing, if it found nothing to act on. */
export function inSomeSituation(
  campaign: Campaign,
  random: Random,
  choose: (now: Situation) => Move,
  own = membersOf(campaign),
): Move | undefined {
  try {
    const [hero = NOBODY] = random.any(random.oneIn(20) ? Object.values(campaign.characters) : own);
    return choose({ campaign, random, hero, who: hero.id });
  } catch (error) {
    if (error === NOTHING_TO_PICK) return undefined;
    throw error;
  }
}

/** Something beside the point, which may well be refused. */
export function randomMove(
  campaign: Campaign,
  random: Random,
  style: PlayStyle,
  own?: Character[],
): Move | undefined {
  const choose = (now: Situation) => moveAmong([random.pick(groupsFor(campaign, random, style))], now);
  return inSomeSituation(campaign, random, choose, own);
}
