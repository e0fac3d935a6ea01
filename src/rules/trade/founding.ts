import { today } from "../campaign.ts";
import { rollDigits, type Dice } from "../dice.ts";
import { GOODS } from "../items/goods.ts";
import type { Play } from "../play.ts";
import { recordOf } from "../records.ts";
import { rollRepresentative } from "./representative.ts";
import { settlementAt, settlementHere, type Settlement, type Site, type Stall } from "./settlement.ts";

export function rollMarket(dice: Dice): Settlement["market"] {
  const d66 = () => rollDigits(dice, 2).total;
  return recordOf(GOODS, (): Stall => ({ rolls: [d66(), d66()], buy: null, sell: null }));
}

/** A serpent leaves nothing but empty ruins. */
function factsOf({ name, size, terrain, occupations, lair, hex }: Site): Site {
  const facts = {
    name,
    size,
    terrain,
    occupations: [...occupations],
    lair,
    hex: hex && { q: hex.q, r: hex.r },
  };
  return lair === "serpent" ? { ...facts, size: "ruins", occupations: [] } : facts;
}

/** Rolls the Representative, then the market. */
export function foundSettlement(play: Play, site: Site, id = play.newId()): Settlement {
  const facts = factsOf(site);
  const settlement: Settlement = {
    ...facts,
    id,
    img: "",
    representative: facts.size === "ruins" ? null : rollRepresentative(play.dice),
    market: rollMarket(play.dice),
    rolledOn: today(play.campaign),
    visited: false,
    partyHere: false,
    favored: [],
    bargained: [],
    accounts: {},
  };
  play.campaign.settlements[id] = settlement;
  play.emit({ type: "settlementFounded", settlement: id });
  return settlement;
}

export function leaveSettlement(play: Play): void {
  const left = settlementHere(play.campaign);
  if (left) left.partyHere = false;
}

export function arriveAt(play: Play, settlement: Settlement): void {
  if (settlement.partyHere) return;
  leaveSettlement(play);
  settlement.partyHere = true;
  settlement.visited = true;
  play.emit({ type: "settlementEntered", settlement: settlement.id });
}

/** Puts the party in the settlement of a hex, which is founded on the first entry. */
export function enterSettlement(play: Play, site: Site): Settlement {
  const settlement = settlementAt(play.campaign, site.hex) ?? foundSettlement(play, site);
  arriveAt(play, settlement);
  return settlement;
}

/** Takes in new facts, such as a lair cleared or a GM's edit. The market's dice stay as they fell. */
export function reviseSettlement(play: Play, settlement: Settlement, site: Site): void {
  Object.assign(settlement, factsOf(site));
  if (settlement.size === "ruins") settlement.representative = null;
  else settlement.representative ??= rollRepresentative(play.dice);
}
