import type { Campaign } from "../campaign/campaign.ts";
import { hexAt } from "../campaign/map/atlas.ts";
import { coordOf, isSameHex, neighborsOf, type Coord } from "../campaign/map/geometry.ts";
import { placeName } from "../campaign/map/names.ts";
import { TERRAIN_GOODS } from "../campaign/map/terrain.ts";
import { isUnsettled } from "../campaign/rumor.ts";
import { pickOne, rowFor } from "../core/dice.ts";
import { allJobs } from "../jobs/queries.ts";
import { allRumors, type RumorDraft } from "../jobs/rumors.ts";
import type { Fact } from "./facts.ts";
import { BOARD, TRUTHS, WORTH_TELLING } from "./numbers.ts";
import type { Source } from "./source.ts";
import { freeSentences, wordRumor } from "./wording.ts";

/** The hexes that a job or a rumor already points to. */
function toldOf(campaign: Campaign): Coord[] {
  const rumors = allRumors(campaign).filter(isUnsettled);
  return [
    ...rumors.flatMap(({ pin, truth }) => [pin, truth?.at]),
    ...allJobs(campaign).map(({ place }) => place?.at),
  ].filter((at) => !!at);
}

/** Off the atlas, a place is told of if a listed rumor names it. */
function isNamed(campaign: Campaign, place: string): boolean {
  return allRumors(campaign).some(({ text }) => typeof text !== "string" && text.values?.place === place);
}

function hasSomethingToDo({ subject, foes }: Fact): boolean {
  return foes !== undefined || ["settlement", "resource", "megalith"].includes(subject);
}

function textOf(campaign: Campaign, { dice }: Source, fact: Fact, place: string): RumorDraft["text"] {
  const isOfMarket =
    fact.subject === "settlement" && dice.d6() > 4 && freeSentences(campaign)("market").length > 0;
  return isOfMarket
    ? wordRumor(campaign, dice, "market", { place, good: TERRAIN_GOODS[fact.terrain].plenty })
    : wordRumor(campaign, dice, fact.subject, { place, ...fact.values });
}

/** It tells of something that players have not seen. A false one puts the like of it in an empty hex. */
export function rollRumorTerms(campaign: Campaign, source: Source): RumorDraft | undefined {
  const { dice, home } = source;
  const told = toldOf(campaign);
  const isUntold = (at: Coord | null): boolean => !told.some((other) => isSameHex(other, at));
  const untold = source.facts.filter(
    ({ seen, place }) => !seen && (place.at ? isUntold(place.at) : !isNamed(campaign, place.name)),
  );
  const free = freeSentences(campaign);
  const fresh = untold.filter(({ subject }) => free(subject).length > 0);
  const facts = fresh.length > 0 ? fresh : untold;
  if (facts.length === 0) return undefined;
  const fact = pickOne(
    dice,
    facts.flatMap((each) => Array<Fact>(hasSomethingToDo(each) ? WORTH_TELLING : 1).fill(each)),
  );
  const { at, name } = fact.place;
  const truth = rowFor(TRUTHS, dice.d6());
  const empty = source.empty.filter(isUntold);
  const from = { source: home && { ...home } };

  if (truth === "false" && (!at || empty.length > 0)) {
    const pin = at && coordOf(pickOne(dice, empty));
    const text = textOf(campaign, source, fact, pin ? placeName(campaign.atlas.seed, pin) : name);
    return { ...from, text, pin, truth: { isTrue: false, at: null } };
  }
  const isUnseen = (hex: Coord): boolean => hexAt(campaign.atlas, hex)?.sight !== "explored";
  const canBeOff = at && truth === "near" && fact.hexes < BOARD.farthest;
  const beside = canBeOff ? neighborsOf(at).filter(isUnseen) : [];
  const text = textOf(campaign, source, fact, name);
  return at && beside.length > 0
    ? { ...from, text, pin: pickOne(dice, beside), truth: { isTrue: true, at: coordOf(at) } }
    : { ...from, text, pin: at && coordOf(at), truth: { isTrue: true, at: null } };
}
