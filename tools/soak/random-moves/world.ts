import type { Campaign } from "../../../src/rules/campaign/campaign.ts";
import { entriesOf, stampOf } from "../../../src/rules/campaign/chronicle.ts";
import { PURSUERS, type Encounter } from "../../../src/rules/campaign/encounter.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { FEATURE_KINDS } from "../../../src/rules/campaign/map/features.ts";
import { SIGHTS } from "../../../src/rules/campaign/map/hex.ts";
import { TERRAINS } from "../../../src/rules/campaign/map/terrain.ts";
import { GROUPS } from "../../../src/rules/combat/groups.ts";
import { keysOf } from "../../../src/rules/core/records.ts";
import { ENCOUNTER_ANSWERS } from "../../../src/rules/world/encounters/choices.ts";
import { VARIETIES, type Variety } from "../../../src/rules/world/land/feature-tables.ts";
import {
  chosenSurrender,
  claimsOf,
  isTooMuch,
  likeliestSurrender,
  shortfallOf,
} from "../../../src/rules/world/pursuit/seizure.ts";
import { typed } from "../audit/text.ts";
import type { RandomMoves, Situation } from "../move.ts";
import { near, nothing } from "./picks.ts";

const someFeature = ({ random }: Situation): number => random.pick([0, 0, 0, 1, 2]);
const pursuer = ({ campaign, random }: Situation) => ({ id: random.pick(journeyIn(campaign).pursuers).id });

/** The ticks that Agents would accept, if the players' own are not those. */
export function correctedOffer(campaign: Campaign, encounter: Encounter) {
  if (!encounter.offered) return undefined;
  const ticks = claimsOf(campaign, encounter).flatMap((claim) => {
    const given = chosenSurrender(claim, encounter);
    if (shortfallOf(claim, given) === 0 && !isTooMuch(claim, given)) return [];
    const likeliest = likeliestSurrender(claim);
    return claim.assets.map((asset) => [asset.key, likeliest.includes(asset)] as const);
  });
  return ticks.length > 0 ? { id: encounter.id, offered: Object.fromEntries(ticks) } : undefined;
}

export const TRAVEL_MOVES: RandomMoves = {
  answerEncounter: ({ campaign, random, who }) => ({
    id: random.pick(journeyIn(campaign).encounters).id,
    answer: random.pick(ENCOUNTER_ANSWERS),
    who,
  }),
  banishTrolls: nothing,
  confront: (now) => ({ feature: someFeature(now) }),
  endDay: nothing,
  harvest: nothing,
  leaveGift: ({ random, hero, who }) => ({ who, item: random.pick(hero.items).id }),
  offerToAgents({ campaign, random }) {
    const agents = random.pick(journeyIn(campaign).encounters.filter(({ kind }) => kind === "agents"));
    const { key } = random.pick(claimsOf(campaign, agents).flatMap(({ assets }) => assets));
    return { id: agents.id, offered: { [key]: random.oneIn(2) } };
  },
  partWays: ({ campaign, random }) => ({ kind: random.pick(journeyIn(campaign).escorts).kind }),
  payAgents: pursuer,
  travel: (now) => ({ to: near(now), pushOn: now.random.oneIn(2) }),
};

export const GM_WORLD_MOVES: RandomMoves = {
  addFeature(now) {
    const kind = now.random.pick(FEATURE_KINDS);
    return { at: near(now), kind, variety: now.random.pick<Variety>(VARIETIES[kind]) };
  },
  addGroup: ({ random }) => ({
    group: random.pick(keysOf(GROUPS)),
    party: !random.oneIn(4),
    surprise: random.oneIn(3),
  }),
  addNote: () => ({ text: "We camped by the ford." }),
  editNote({ campaign, random }) {
    const entry = random.pick(
      entriesOf(campaign.chronicle).filter(({ values }) => values.text === "We camped by the ford."),
    );
    return { number: entry.number, stamp: stampOf(entry), text: "We camped by the bridge." };
  },
  editFeature: (now) => ({
    at: near(now),
    feature: someFeature(now),
    count: now.random.between(0, 8),
    gone: now.random.oneIn(2),
  }),
  editHex: (now) => ({
    at: near(now),
    terrain: now.random.pick(TERRAINS),
    mist: now.random.oneIn(3),
    weather: now.random.oneIn(3),
  }),
  placeParty: (now) => ({ at: near(now) }),
  removeEntry({ campaign, random }) {
    const entry = random.pick(entriesOf(campaign.chronicle));
    return { number: entry.number, stamp: stampOf(entry) };
  },
  removeFeature: (now) => ({ at: near(now), feature: someFeature(now) }),
  rerollHex: (now) => ({ at: near(now) }),
  rollRegion: ({ random }) => ({ seed: random.between(1, 9999), radius: 2 }),
  setSight: (now) => ({ at: [near(now)], sight: now.random.pick(SIGHTS) }),
  strikeAnswer: ({ campaign, random }) => ({ id: random.pick(Object.keys(campaign.questions ?? {})) }),
};

/** Those whom the GM sends at the party. */
export const PURSUIT_MOVES: RandomMoves = {
  catchUp: pursuer,
  endPursuit: pursuer,
  rollEncounter: nothing,
  sendPursuers: ({ random }) => ({ kind: random.pick(PURSUERS) }),
  setExtortions: ({ random }) => ({ count: random.between(0, 5) }),
  showEncounter: ({ campaign, random }) => ({ id: random.pick(journeyIn(campaign).encounters).id }),
  showPursuers: pursuer,
};

const words = ({ random }: Situation): string => typed(random.between(0, 1e9));

/** Words that an audit can look for afterwards. */
export const TEXT_MOVES: RandomMoves = {
  addNote: (now) => ({ text: words(now) }),
  editHex(now) {
    const field = now.random.pick(["name", "description", "notes"]);
    return { at: near(now), [field]: words(now) };
  },
};
