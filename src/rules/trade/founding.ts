import { journeyIn } from "../campaign/journey.ts";
import { settlementIdIn, settlementIn, unfoundedIn } from "../campaign/map/features.ts";
import { coordOf } from "../campaign/map/geometry.ts";
import type { Hex } from "../campaign/map/hex.ts";
import { placeName } from "../campaign/map/names.ts";
import { partyOf } from "../campaign/party.ts";
import {
  hasRepresentative,
  isPartyIn,
  rulerOf,
  settlementAt,
  storedSettlement,
  type Settlement,
  type Site,
  type StoredSettlement,
} from "../campaign/settlement.ts";
import { rollName } from "../character/names.ts";
import { seededDice } from "../core/dice.ts";
import type { Play } from "../core/play.ts";
import { refreshMarket, rollMarket, rollsOf } from "./market-rolls.ts";
import { rollRepresentative } from "./representative.ts";

/** A name is not one of the game's rolls. It is seeded from the market's dice, so the card shows no extra dice. */
function nameFrom(market: Settlement["market"]): string {
  const rolls = Object.values(market).flatMap((stall) => stall.rolls);
  return rollName(seededDice(rolls.reduce((seed, roll) => (Math.imul(seed, 67) + roll) >>> 0)));
}

/** Rolls the Representative, then the market. */
export function foundSettlement(play: Play, site: Site): StoredSettlement {
  const id = play.newId();
  const rolled = site.size === "ruins" ? null : rollRepresentative(play.dice);
  const market = rollMarket(play.dice);
  play.campaign.settlements[id] = {
    ...site,
    id,
    img: "",
    occupations: [...site.occupations],
    representative: rolled && { ...rolled, name: nameFrom(market), nameRolled: true },
    market,
    rolledOn: play.campaign.day,
    visited: false,
    rune: "",
    fooledOn: 0,
    dealings: {},
    deeds: [],
  };
  const rank = rolled && hasRepresentative(site) ? rolled.rank : null;
  play.emit({ type: "settlementFounded", settlement: id, rank, rolls: rollsOf(market) });
  return storedSettlement(play.campaign, id);
}

/** Puts a settlement on the atlas. From now on the hex only points to it. */
export function putOnAtlas(settlement: StoredSettlement, hex: Hex): void {
  const index = hex.features.findIndex(({ kind }) => kind === "settlement");
  hex.features[index] = { kind: "settlement", id: settlement.id };
  hex.name = "";
  settlement.hex = coordOf(hex);
  settlement.lair = null;
}

/** For a settlement whose hex is about to lose it. Both keep the name and the terrain. */
export function takeOffAtlas(settlement: StoredSettlement, hex: Hex): void {
  hex.name = settlement.name;
  settlement.hex = null;
  settlement.terrain = hex.terrain;
}

/** Fills an empty seat. Ruins have none to fill. */
export function appointRepresentative({ dice }: Play, settlement: StoredSettlement): void {
  if (settlement.size === "ruins") return;
  settlement.representative ??= { ...rollRepresentative(dice), name: rollName(dice), nameRolled: true };
}

export function leaveSettlement(play: Play): void {
  if (!journeyIn(play.campaign).settlement) return;
  play.beforeLeaving(play);
  Object.assign(partyOf(play), { settlement: null, atCollector: false, parked: false });
}

export function arriveAt(play: Play, { id }: Settlement): void {
  const settlement = storedSettlement(play.campaign, id);
  if (isPartyIn(play.campaign, settlement)) return;
  play.beforeLeaving(play);
  leaveSettlement(play);
  partyOf(play).settlement = settlement.id;
  settlement.visited = true;
  play.emit({ type: "settlementEntered", settlement: settlement.id });
  appointRepresentative(play, settlement);
  refreshMarket(play);
}

function foundInHex(play: Play, hex: Hex): Settlement {
  const unfounded = unfoundedIn(hex);
  // With none, the hex points to a settlement that is gone.
  const { size = "ruins", occupations = [] } = unfounded?.beforeSerpent ?? unfounded ?? {};
  const name = hex.name || placeName(play.campaign.atlas.seed, hex);
  const settlement = foundSettlement(play, {
    name,
    size,
    occupations,
    terrain: hex.terrain,
    lair: rulerOf(hex),
    hex: null,
  });
  putOnAtlas(settlement, hex);
  return settlement;
}

/** Puts the party in its hex's settlement, which is founded on the first entry, or else out of any. */
export function enterSettlement(play: Play, hex: Hex): void {
  if (settlementIn(hex)) arriveAt(play, settlementAt(play.campaign, hex) ?? foundInHex(play, hex));
  else leaveSettlement(play);
}

/** After the serpent is killed, its settlement stays Ruins. */
export function ruinSettlement({ campaign }: Play, hex: Hex): void {
  const settlement = campaign.settlements[settlementIdIn(hex) ?? ""];
  if (settlement) Object.assign(settlement, { size: "ruins", occupations: [] });
}
