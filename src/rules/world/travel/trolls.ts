import type { Campaign } from "../../campaign/campaign.ts";
import { record } from "../../campaign/chronicle.ts";
import { journeyIn } from "../../campaign/journey.ts";
import { partyHex, requireHere } from "../../campaign/map/atlas.ts";
import { dwellersOf, featuresOf, hasWeird } from "../../campaign/map/features.ts";
import { membersOf, partyOf } from "../../campaign/party.ts";
import { whereabouts } from "../../campaign/whereabouts.ts";
import { pickOne } from "../../core/dice.ts";
import { forbid, refuse, type Play } from "../../core/play.ts";
import { itemsOfType } from "../../items/item.ts";
import { removeItem } from "../../items/slots.ts";
import { giveAway, possessionsOf, type Possession } from "../gifts.ts";
import { dropFeature } from "../upkeep.ts";

const TROLLS_COME_ON = 5;

const TROLLS_STEAL_ON = 5;

const FAITHFUL_PATH = "ascetic";

/** On Troll Ground. It is likelier with each night already spent there, and less so for a gift. */
function doTrollsCome(play: Play): boolean {
  if (!hasWeird(partyHex(play.campaign), "troll-ground")) return false;
  const { nights, gift } = journeyIn(play.campaign);
  const die = play.dice.d6();
  const bonus = nights - Number(gift);
  const came = die + bonus >= TROLLS_COME_ON;
  play.emit({ type: "trollsRolled", die, bonus, came });
  return came;
}

function steal(play: Play): void {
  const possessions = possessionsOf(play.campaign);
  if (possessions.length === 0) return;
  const die = play.dice.d6();
  const stolen = die >= TROLLS_STEAL_ON;
  play.emit({ type: "theftRolled", die, stolen });
  if (!stolen) return;
  const { holder, item } = pickOne(play.dice, possessions);
  play.emit({ type: "stolen", who: holder.id, item: item.id });
  record(play, "stolen", { name: holder.name, thing: item.name || item.slug });
  removeItem(holder, item.id);
}

/** Trolls who come by day have no rest to spoil, but they may steal. */
export function crossTrollGround(play: Play): void {
  if (doTrollsCome(play)) steal(play);
}

/** Plays out the night's trolls, if there are any, and says whether they kept the party from its rest. */
export function sufferTrolls(play: Play): boolean {
  if (!whereabouts(play.campaign).haunted && !doTrollsCome(play)) return false;
  play.emit({ type: "sleepless" });
  steal(play);
  return true;
}

export function leaveGift(play: Play, gift?: Possession): void {
  const party = partyOf(play);
  if (!hasWeird(requireHere(play.campaign), "troll-ground")) refuse({ reason: "noTrollsHere" });
  if (party.gift) refuse({ reason: "giftAlreadyLeft" });
  giveAway(play, gift);
  party.gift = true;
  play.emit({ type: "giftLeft" });
}

/** Someone of the Ascetic's path, or pilgrims who travel along. */
export function hasFaithful(campaign: Campaign): boolean {
  const vocations = membersOf(campaign).flatMap((member) => itemsOfType(member, "vocation"));
  return (
    vocations.some(({ path }) => path === FAITHFUL_PATH) ||
    journeyIn(campaign).escorts.some(({ kind }) => kind === "pilgrims")
  );
}

export function banishTrolls(play: Play): void {
  const hex = requireHere(play.campaign);
  const ground = hex.features.findIndex((found) => found.kind === "weird" && found.weird === "troll-ground");
  if (ground < 0 && !dwellersOf(hex).includes("troll")) refuse({ reason: "noTrollsHere" });
  if (!hasFaithful(play.campaign)) forbid(play, { reason: "nobodyFaithful" });
  for (const lair of featuresOf(hex, "lair")) {
    if (lair.dweller === "troll" && lair.state === "held") lair.state = "cleared";
  }
  if (ground >= 0) dropFeature(play, hex, ground);
  play.emit({ type: "trollsBanished" });
  record(play, "trollsBanished");
}
