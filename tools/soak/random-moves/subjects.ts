import { range } from "es-toolkit";
import { packUuid } from "../../../src/data/compendia.ts";
import { fightIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { keyOf } from "../../../src/rules/campaign/map/geometry.ts";
import { membersOf } from "../../../src/rules/campaign/party.ts";
import { TABLE_USES } from "../../../src/rules/campaign/region.ts";
import { settlementHere } from "../../../src/rules/campaign/settlement.ts";
import { GROUPS } from "../../../src/rules/combat/groups.ts";
import { keysOf, recordOf } from "../../../src/rules/core/records.ts";
import { paymentsOf } from "../../../src/rules/skills/effects/counterfeit.ts";
import { VARIETIES, type Variety } from "../../../src/rules/world/land/feature-tables.ts";
import { claimsOf } from "../../../src/rules/world/pursuit/seizure.ts";
import { attempt, tableUuid, type Move, type RandomMoves, type Situation } from "../move.ts";
import type { Random } from "../random.ts";
import { AMBITION_MOVES, GM_AMBITION_MOVES } from "./ambitions.ts";
import { CHARACTER_MOVES, SKILL_MOVES, STORY_MOVES } from "./character.ts";
import { DECIDING_MOVES, GM_DECIDING_MOVES, PARTY_MOVES } from "./deciding.ts";
import { ARMED_MOVES, FIGHT_MOVES, GM_FIGHT_MOVES } from "./fight.ts";
import { GM_JOB_MOVES, JOB_MOVES, someJob } from "./jobs.ts";
import { GM_LIVING_MOVES, LIVING_MOVES } from "./living.ts";
import { GM_PAINTING_MOVES } from "./painting.ts";
import { GM_PERSON_MOVES, PERSON_MOVES } from "./people.ts";
import { here, somePerson, town } from "./picks.ts";
import { GM_PLACE_MOVES, PLACE_MOVES } from "./places.ts";
import { GM_REGION_MOVES, HURRIED } from "./regions.ts";
import { GM_SETTLEMENT_MOVES, NO_ATLAS_MOVES, TRADE_MOVES } from "./trade.ts";
import { GM_WORK_MOVES, WORK_MOVES } from "./work.ts";
import { GM_WORLD_MOVES, PURSUIT_MOVES, TRAVEL_MOVES } from "./world.ts";

type Opening = (now: Situation) => Move;

/** What a trial is about. */
export interface Subject {
  /** Moves that act on one another's results. */
  moves: RandomMoves[];
  /** How the GM first brings about what play seldom would. */
  opening?: Opening[];
  /** How many moves then get the game on, at most. */
  playsOn?: number;
}

const feature =
  (kind: "lair" | "weird" | "resource"): Opening =>
  (now) =>
    attempt("addFeature", { at: here(now), kind, variety: now.random.pick<Variety>(VARIETIES[kind]) });

const trolls: Opening = (now) => attempt("addFeature", { at: here(now), kind: "lair", variety: "troll" });
const sendAgents: Opening = () => attempt("sendPursuers", { kind: "agents" });
const catchUp: Opening = ({ campaign, random }) =>
  attempt("catchUp", { id: random.pick(journeyIn(campaign).pursuers).id });
const split: Opening = ({ who }) => attempt("splitParty", { members: [who] });
const rollPerson: Opening = (now) => attempt("rollPerson", { at: here(now) });

const attack: Opening = ({ random }) =>
  attempt("addGroup", { group: random.pick(keysOf(GROUPS)), party: true, surprise: random.oneIn(4) });

const A_PLACE: Opening[] = [
  (now) => attempt("stockFoe", { at: here(now), uuid: packUuid("foes", "footman") }),
  (now) => attempt("setPlace", { at: here(now), coins: 30, gems: 1 }),
  () => attempt("approachPlace", {}),
];

const TWO_TABLES = TABLE_USES.map(
  (use): Opening =>
    (now) =>
      attempt("setTable", { region: keyOf(here(now)), use, link: { uuid: tableUuid("road"), name: "road" } }),
);

const AN_ALLY: Opening[] = [
  rollPerson,
  (now) => attempt("armPerson", { ...somePerson(now), stock: "footman" }),
  (now) => attempt("takePerson", somePerson(now)),
];

const withNewestJob =
  (name: "takeJob" | "offerJob"): Opening =>
  ({ campaign, random }) =>
    attempt(name, { job: random.pick(Object.keys(campaign.jobs).slice(-1)) });

const A_JOB: Opening[] = [
  (now) => attempt("addJob", { ...someJob(now), offered: true }),
  withNewestJob("takeJob"),
];

const A_LAPSED_OFFER: Opening[] = [
  () => attempt("loadRegion", { text: HURRIED }),
  withNewestJob("offerJob"),
  () => attempt("endDay", {}),
  withNewestJob("offerJob"),
];

const AN_AMBITION: Opening[] = [
  ({ who }) => attempt("takeAmbition", { who, kind: "own", title: "#1" }),
  ({ who }) => attempt("addAmbitionStep", { who, goal: "pay", text: "#3" }),
];

const help =
  (place: number): Opening =>
  ({ campaign, who }) =>
    attempt("assist", { who: membersOf(campaign).at(place)?.id ?? who, to: who, task: "hide" });

const offerAll: Opening = ({ campaign, random }) => {
  const agents = random.pick(journeyIn(campaign).encounters.filter(({ kind }) => kind === "agents"));
  const keys = claimsOf(campaign, agents).flatMap(({ assets }) => assets.map(({ key }) => key));
  return attempt("offerToAgents", { id: agents.id, offered: recordOf(keys, () => true) });
};

const buy: Opening = (now) => attempt("buyGoods", { ...town(now), who: now.who, good: "fish" });
const forge: Opening = ({ campaign, random, hero, who }) =>
  attempt("counterfeit", { who, payment: random.pick(paymentsOf(campaign, hero)) });
const forgeAnother: Opening = ({ campaign, random }) =>
  attempt("useSkill", { who: random.pick(membersOf(campaign)).id, skill: "counterfeit" });

const ANYWHERE: Subject[] = [
  { moves: [PERSON_MOVES, GM_PERSON_MOVES], opening: [rollPerson] },
  { moves: [PERSON_MOVES, GM_PERSON_MOVES], opening: [...AN_ALLY, attack], playsOn: 20 },
  { moves: [PLACE_MOVES, GM_PLACE_MOVES], opening: A_PLACE, playsOn: 30 },
  { moves: [GM_PLACE_MOVES], opening: TWO_TABLES },
  { moves: [GM_PAINTING_MOVES, GM_REGION_MOVES], opening: A_LAPSED_OFFER },
  { moves: [JOB_MOVES, GM_JOB_MOVES], opening: A_JOB, playsOn: 10 },
  { moves: [LIVING_MOVES, GM_LIVING_MOVES, WORK_MOVES, GM_WORK_MOVES] },
  { moves: [AMBITION_MOVES, GM_AMBITION_MOVES], opening: AN_AMBITION },
  { moves: [DECIDING_MOVES, GM_DECIDING_MOVES, PARTY_MOVES], opening: [sendAgents] },
  { moves: [PARTY_MOVES], opening: [split, attack, () => attempt("startFight", {})] },
  { moves: [PARTY_MOVES, PURSUIT_MOVES], opening: [split] },
  { moves: [CHARACTER_MOVES, STORY_MOVES], opening: range(4).map(help) },
  { moves: [TRAVEL_MOVES], opening: [sendAgents, catchUp, offerAll] },
  { moves: [SKILL_MOVES], opening: [feature("weird")] },
  { moves: [TRAVEL_MOVES, CHARACTER_MOVES], opening: [trolls, feature("resource")] },
  {
    moves: [TRAVEL_MOVES],
    opening: [feature("lair"), () => attempt("confront", { feature: 0 })],
    playsOn: 30,
  },
  { moves: [TRAVEL_MOVES, GM_WORLD_MOVES] },
  { moves: [TRAVEL_MOVES, PURSUIT_MOVES], opening: [sendAgents, catchUp] },
  { moves: [FIGHT_MOVES], opening: [attack], playsOn: 8 },
];

const IN_TOWN: Subject[] = [
  { moves: [TRADE_MOVES], opening: [buy, forge, buy, forgeAnother] },
  { moves: [TRADE_MOVES, SKILL_MOVES, CHARACTER_MOVES], opening: [trolls] },
  { moves: [TRADE_MOVES, SKILL_MOVES], opening: [feature("lair")] },
  { moves: [TRADE_MOVES, NO_ATLAS_MOVES, GM_SETTLEMENT_MOVES] },
];

const IN_A_FIGHT: Subject[] = [
  { moves: [ARMED_MOVES] },
  { moves: [FIGHT_MOVES] },
  { moves: [FIGHT_MOVES, GM_FIGHT_MOVES] },
];

export function someSubject(campaign: Campaign, random: Random): Subject {
  if (fightIn(campaign) && !random.oneIn(4)) return random.pick(IN_A_FIGHT);
  return random.pick(settlementHere(campaign) && random.oneIn(3) ? IN_TOWN : ANYWHERE);
}
