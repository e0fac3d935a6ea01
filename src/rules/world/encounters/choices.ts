import { maxBy } from "es-toolkit";
import type { Campaign } from "../../campaign/campaign.ts";
import type { Character } from "../../campaign/character.ts";
import {
  barsTheWay,
  ESCORTS,
  isHoldingGround,
  isPursuit,
  stockMet,
  type Encounter,
  type EncounterKind,
} from "../../campaign/encounter.ts";
import { membersOf } from "../../campaign/party.ts";
import { SKILL_GROUPS, type Skill } from "../../campaign/skills.ts";
import { oddsOf } from "../../character/skill-test.ts";
import type { Id } from "../../core/actor.ts";
import type { TreasureTier } from "../../debt/treasure.ts";
import { itemsOfType } from "../../items/item.ts";
import { freeSlots } from "../../items/slots.ts";
import { carriedGoods } from "../../trade/deals.ts";
import { likeliestGift } from "../gifts.ts";
import { whyCannotTurnBack } from "../travel/turning-back.ts";
import { featureMet } from "./battle.ts";
import { FRIENDLY_ON } from "./meeting.ts";

export const ENCOUNTER_ANSWERS = [
  "pay",
  "hide",
  "talk",
  "bribe",
  "charm",
  "offer",
  "turnBack",
  "buy",
  "sell",
  "escort",
  "extort",
  "fight",
  "leave",
] as const;

export type EncounterAnswer = (typeof ENCOUNTER_ANSWERS)[number];

/** One thing that the party can do about an encounter, and who would do it. */
export interface EncounterChoice {
  answer: EncounterAnswer;
  who?: Id | undefined;
  skill?: Skill | undefined;
  item?: Id | undefined;
}

/** What each can be made to give up. */
export const PLUNDER: Partial<Record<EncounterKind, TreasureTier>> = {
  charlatans: 2,
  merchants: 4,
  herders: 1,
  woodsmen: 2,
  pilgrims: 5,
};

/** Bribe works on them too, but has a price, and so is an answer of its own. */
const FOOLS_PURSUERS = ["hide", "disguise", "forgery", "rhetoric"] as const;

/** Whether they can be reasoned with, as beasts and serpents cannot. */
function arePeople(campaign: Campaign, encounter: Encounter): boolean {
  const own = stockMet(campaign, encounter)?.foes;
  if (own) return own.some(({ foe }) => !foe.traits.beast && !foe.traits.rampages);
  const feature = featureMet(campaign, encounter);
  return feature?.kind === "lair" ? feature.dweller !== "serpent" : encounter.kind !== "predators";
}

/** The skills with which the party can talk its way past them, or fool them. */
export function skillsAgainst(campaign: Campaign, encounter: Encounter): readonly Skill[] {
  const { kind, friendly } = encounter;
  if (kind === "agents") return FOOLS_PURSUERS;
  if (kind === "marshals") return [...FOOLS_PURSUERS, "law"];
  if (kind === "guards") return ["disguise", "law", "rhetoric"];
  if (kind === "predators") return ["befriend-animal"];
  if (!friendly) return arePeople(campaign, encounter) ? ["rhetoric"] : [];
  if (kind === "bandits") return [...SKILL_GROUPS.social, ...SKILL_GROUPS.knavery];
  return kind === "charlatans" ? SKILL_GROUPS.social : [];
}

/** The party's best chance with any of these skills, if it has one. */
export function bestChance(
  campaign: Campaign,
  skills: readonly Skill[],
): { who: Id; skill: Skill } | undefined {
  const tries = membersOf(campaign).flatMap((member) =>
    skills.map((skill) => ({
      who: member.id,
      skill,
      pips: oddsOf(campaign, member, skill).pips,
    })),
  );
  const best = maxBy(tries, ({ pips }) => pips);
  return best?.pips ? { who: best.who, skill: best.skill } : undefined;
}

export function bestTalker(campaign: Campaign, encounter: Encounter): ReturnType<typeof bestChance> {
  return bestChance(campaign, skillsAgainst(campaign, encounter));
}

/** A Charm rune that a character could cast now. Casting from memory never takes the last Stamina. */
export function charmOf(caster: Character): { who: Id; item: Id } | undefined {
  const charm = itemsOfType(caster, "rune").find(
    ({ slug, memorised }) => slug === "charm" && (!memorised || caster.stamina.value > 1),
  );
  return charm && { who: caster.id, item: charm.id };
}

/** Whether the game allows an answer, whoever gives it. */
export function isAnswerOpen(campaign: Campaign, encounter: Encounter, answer: EncounterAnswer): boolean {
  const { kind, friendly, tried } = encounter;
  const isHostileLair = isHoldingGround(kind) && !friendly;
  const open: Record<EncounterAnswer, boolean> = {
    pay: encounter.toll > 0 || kind === "agents",
    hide: !tried && isHostileLair,
    talk: !tried && skillsAgainst(campaign, encounter).length > 0,
    bribe: !tried && isPursuit(kind),
    charm: barsTheWay(encounter) && arePeople(campaign, encounter),
    // An offering adds 1, so it is only worth making when that would turn them.
    offer: !friendly && encounter.reaction === FRIENDLY_ON - 1,
    turnBack: isHostileLair,
    buy: encounter.merchant !== null,
    sell: encounter.merchant !== null,
    escort: friendly && ESCORTS.some((escort) => escort === kind),
    extort: friendly && kind in PLUNDER,
    fight: !friendly || !(kind in PLUNDER),
    leave: !barsTheWay(encounter),
  };
  return open[answer];
}

/** Each way in which the party could give an answer. */
function waysTo(
  campaign: Campaign,
  encounter: Encounter,
  answer: EncounterAnswer,
): Omit<EncounterChoice, "answer">[] {
  const { merchant } = encounter;
  if (answer === "talk") return [bestTalker(campaign, encounter) ?? []].flat();
  if (answer === "hide") return [bestChance(campaign, ["hide"]) ?? []].flat();
  if (answer === "bribe") {
    const bribers = membersOf(campaign).filter((member) => oddsOf(campaign, member, "bribe").pips > 0);
    return bribers.map(({ id }) => ({ who: id, skill: "bribe" }));
  }
  if (answer === "turnBack") return whyCannotTurnBack(campaign) ? [] : [{}];
  if (answer === "charm") return membersOf(campaign).flatMap((member) => charmOf(member) ?? []);
  if (answer === "offer") return [likeliestGift(campaign) ?? []].flat();
  if (!merchant || (answer !== "buy" && answer !== "sell")) return [{}];
  return membersOf(campaign)
    .filter((member) =>
      answer === "buy"
        ? !merchant.soldTo.includes(member.id) && freeSlots(member) > 0
        : !merchant.boughtFrom.includes(member.id) && carriedGoods(member, merchant.wants).length > 0,
    )
    .map(({ id }) => ({ who: id }));
}

/** The choices that apply: a card's buttons, or a bot's moves. There is always at least one. */
export function encounterChoices(campaign: Campaign, encounter: Encounter): EncounterChoice[] {
  return ENCOUNTER_ANSWERS.filter((answer) => isAnswerOpen(campaign, encounter, answer)).flatMap((answer) =>
    waysTo(campaign, encounter, answer).map((way) => ({ answer, ...way })),
  );
}
