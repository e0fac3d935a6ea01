import type { Campaign } from "../campaign/campaign.ts";
import { isOpen, type Goal } from "../campaign/job.ts";
import { hexAt } from "../campaign/map/atlas.ts";
import { distanceBetween, isSameHex, type Coord } from "../campaign/map/geometry.ts";
import { findRoute, isHazard } from "../campaign/map/route.ts";
import { TERRAIN_GOODS } from "../campaign/map/terrain.ts";
import { isAbout, isCurrent } from "../campaign/news.ts";
import { rollName } from "../character/names.ts";
import { pickOne, rowFor, type Dice } from "../core/dice.ts";
import { snapshot } from "../core/play.ts";
import { PARCEL, ROLLED_PARCELS } from "../jobs/parcels.ts";
import type { JobDraft } from "../jobs/preparing.ts";
import { allJobs } from "../jobs/queries.ts";
import { adjusted } from "../trade/haggling.ts";
import { listedPrice } from "../trade/prices.ts";
import { dangerTo, typicalChance } from "./danger.ts";
import type { Fact } from "./facts.ts";
import { BOARD, ERRANDS, MOST_IN_A_SKIRMISH, PAY, PURSES, TIME, type Errand } from "./numbers.ts";
import { isSamePlace, type Source } from "./source.ts";
import { wordJob, type JobSubject, type Values } from "./wording.ts";

/** What a Slot of a Good is taken to cost where there is no market to ask: the higher of two d66, on average. */
const USUAL_PRICE = 48;

/** How much farther from home than its goal a way may lead. */
const MOST_DETOUR = 1;

/** What sets one kind of job apart. */
interface Task {
  subject: JobSubject;
  goal: Goal;
  /** Coins on top of those for the distance, and then a percentage on top of both. */
  coins?: number;
  percent?: number;
  values?: Values;
}

function supplyFor(campaign: Campaign, { town, dice }: Source, { place, terrain }: Fact): Task {
  const shortage = Object.values(snapshot(campaign.news)).find(
    (news) =>
      news.kind === "shortage" &&
      isCurrent(news, campaign.day) &&
      isAbout(news, { id: place.settlement, hex: place.at }),
  );
  const good = shortage?.good ?? TERRAIN_GOODS[terrain].scarce;
  const count = pickOne(dice, [3, 4, 5, 6]);
  return {
    subject: shortage ? "shortage" : "supply",
    goal: { kind: "deliver", good, count },
    coins: count * ((town ? listedPrice(town, good).buy : USUAL_PRICE) + PAY.perSlot),
    percent: shortage ? PAY.shortage : 0,
    values: { good, count },
  };
}

function taskFor(campaign: Campaign, source: Source, errand: Errand, fact: Fact, patron: string): Task {
  const { subject, foes } = fact;
  if (subject === "settlement") {
    if (errand === "supply") return supplyFor(campaign, source, fact);
    return errand === "escort"
      ? {
          subject: source.home?.at && !source.town ? "wayfarer" : errand,
          goal: { kind: "escort", person: "", name: patron },
        }
      : { subject: "parcel", goal: { kind: "bring", item: PARCEL, parcel: true } };
  }
  if (!foes) return { subject, goal: { kind: "reach" } };
  const coins = PAY.fight + Math.round(PAY.risk * (1 - typicalChance(foes)));
  const hasLeader = subject === "bandit" && (foes.roster?.includes("leader") ?? true);
  return hasLeader && source.dice.d6() > 3
    ? { subject: "capture", goal: { kind: "capture", name: "" }, coins, percent: PAY.alive }
    : { subject, goal: { kind: "clear" }, coins };
}

function suits(errand: Errand, { subject, foes, seen, hexes }: Fact): boolean {
  if (errand === "lair") return foes !== undefined && subject !== "hunt";
  if (errand === "skirmish") return !!foes && subject !== "serpent" && (foes.size ?? 0) <= MOST_IN_A_SKIRMISH;
  if (errand === "visit") return subject !== "settlement" && !foes && !seen && hexes <= BOARD.farthestVisit;
  return subject === "settlement";
}

const GOALS_IN_TOWN: Partial<Record<Errand, Goal["kind"]>> = {
  parcel: "bring",
  escort: "escort",
  supply: "deliver",
};

/** Several errands of different kinds may lead to one settlement. Nothing else is asked for twice. */
function openFacts(campaign: Campaign, { facts, home }: Source, errand: Errand): Fact[] {
  const kind = GOALS_IN_TOWN[errand];
  const rivals = allJobs(campaign).filter(
    (job) => isOpen(job) && (!kind || (job.goal.kind === kind && isSamePlace(job.patron.home, home))),
  );
  const open = facts.filter(
    (fact) => suits(errand, fact) && !rivals.some(({ place }) => isSamePlace(place, fact.place)),
  );
  // Work should lead somewhere new where it can.
  return open.some(({ seen }) => !seen) ? open.filter(({ seen }) => !seen) : open;
}

/** The length of the way round what really lies there, whether or not the party knows of it. Null if there is none. */
export function safeDistance(
  { atlas }: Campaign,
  { home }: Source,
  { place: { at: to }, hexes }: Fact,
): number | null {
  if (!home?.at || !to) return hexes;
  const [from, land] = [home.at, snapshot(atlas)];
  const costOf = (at: Coord): number => {
    const hex = hexAt(land, at);
    const isBarred = (hex && isHazard(hex)) || distanceBetween(from, at) > hexes + MOST_DETOUR;
    return isBarred && !isSameHex(at, to) ? Infinity : 1;
  };
  return findRoute(from, to, costOf)?.length ?? null;
}

function termsOf(
  campaign: Campaign,
  source: Source,
  errand: Errand,
  fact: Fact,
  purse: number,
): JobDraft | undefined {
  const { home, dice } = source;
  const { place, foes } = fact;
  const hexes = safeDistance(campaign, source, fact);
  if (hexes === null) return undefined;
  const name = rollName(dice);
  const { subject, goal, coins = 0, percent = 0, values } = taskFor(campaign, source, errand, fact, name);
  const paidThere = fact.subject === "settlement";
  const fair = PAY.base + PAY.perHex * fact.hexes * (paidThere ? 1 : 2) + coins;
  const { number, ...words } = wordJob(campaign, dice, subject, {
    place: place.name,
    ...fact.values,
    ...values,
  });
  if (goal.kind === "bring") goal.item = ROLLED_PARCELS[number - 1] as string;
  return {
    ...words,
    patron: { person: "", name, img: "", home: home && { ...home } },
    goal,
    place: { ...place },
    // Only a captive has to be brought back before the deadline.
    days: Math.ceil(TIME.perHex * hexes * (goal.kind === "capture" ? 2 : 1)) + TIME.spare,
    reward: { coins: Math.round(adjusted(fair, percent + purse) / PAY.roundedTo) * PAY.roundedTo },
    ...(paidThere && { paidThere }),
    ...(foes && { danger: dangerTo(campaign, foes) }),
  };
}

/** It gives nothing if the land has no job of that kind. */
export function termsFor(
  campaign: Campaign,
  source: Source,
  errand: Errand,
  purse: number,
): JobDraft | undefined {
  const facts = openFacts(campaign, source, errand);
  if (facts.length === 0) return undefined;
  return termsOf(campaign, source, errand, pickOne(source.dice, facts), rowFor(PURSES, purse));
}

/** One die for the kind of job, and one for its pay. It gives nothing if the land has nothing left to ask for. */
export function rollJobTerms(
  campaign: Campaign,
  source: Source,
  dice: Dice,
): { terms: JobDraft; faces: number[] } | undefined {
  if (source.facts.length === 0) return undefined;
  const [kind, purse] = [dice.d6(), dice.d6()];
  for (const errand of [...ERRANDS.slice(kind - 1), ...ERRANDS.slice(0, kind - 1)]) {
    const terms = termsFor(campaign, source, errand, purse);
    if (terms) return { terms, faces: [kind, purse] };
  }
  return undefined;
}
