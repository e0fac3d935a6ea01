import { isPlainObject } from "es-toolkit";
import { focusedOn, partyIn, type Campaign } from "../../../src/rules/campaign/campaign.ts";
import { isPursuit } from "../../../src/rules/campaign/encounter.ts";
import { creaturesIn } from "../../../src/rules/campaign/fight.ts";
import { journeyIn } from "../../../src/rules/campaign/journey.ts";
import { partyHex } from "../../../src/rules/campaign/map/atlas.ts";
import { settlementIn } from "../../../src/rules/campaign/map/features.ts";
import { isSameHex, type Coord } from "../../../src/rules/campaign/map/geometry.ts";
import { allParties } from "../../../src/rules/campaign/party.ts";
import { settlementHere } from "../../../src/rules/campaign/settlement.ts";
import { canBeConfronted } from "../../../src/rules/world/encounters/meeting.ts";
import type { AcceptedMove } from "../game.ts";
import { ensure } from "./fault.ts";

/**
 * Insists that JSON would keep a value as it is, and freezes it. So whatever is frozen has been checked, and
 * a rule that changes its input, or one of the game's tables, throws.
 */
export function sealAsJson(value: unknown, key = "campaign"): void {
  if (value === null || typeof value === "string" || typeof value === "boolean") return;
  if (typeof value === "number")
    return ensure(
      Number.isSafeInteger(value) && !Object.is(value, -0),
      () => `${key} is ${Object.is(value, -0) ? "-0" : value}.`,
    );
  if (typeof value === "object" && Object.isFrozen(value)) return;
  ensure(
    Array.isArray(value) || isPlainObject(value),
    () => `${key} is ${String(value)}, which JSON does not keep.`,
  );
  const branch = Object.freeze(value) as Record<string, unknown>;
  for (const inner of Object.keys(branch)) sealAsJson(branch[inner], inner);
}

function auditCreatures(campaign: Campaign): void {
  for (const { id, stamina } of [...Object.values(campaign.characters), ...Object.values(campaign.foes)]) {
    const { value, max } = stamina;
    ensure(value >= 0 && value <= max && max >= 1, () => `${id} has ${value} of ${max} Stamina.`);
  }
  const members = allParties(campaign).flatMap((party) => party.members);
  ensure(new Set(members).size === members.length, () => "Someone is in two parties, or twice in one.");
  for (const id of members)
    ensure(campaign.characters[id]?.fate === "alive", () => `${id} is in the party, and not alive.`);
}

function auditWhereabouts(campaign: Campaign, cameFrom: Coord | null): void {
  const journey = journeyIn(campaign);
  const town = settlementHere(campaign);
  ensure((town?.id ?? null) === journey.settlement, () => "The party is in a settlement that is gone.");
  if (journey.at) {
    const hex = partyHex(campaign);
    // A hex that the GM rolls again under a table of their own is filled only when it is next entered.
    ensure(
      hex?.sight === "explored" && (hex.filled || isSameHex(hex, cameFrom)),
      () => "The party stands in a hex that it has not explored.",
    );

    // The GM may bring a party to a settlement that is off the map, while its marker stays where it was.
    const agree = town ? !town.hex || isSameHex(town.hex, hex) : !settlementIn(hex);
    ensure(agree, () => "The atlas and the settlements differ on where the party is.");
  }
  for (const { id, kind, feature } of journey.encounters) {
    ensure(
      !isPursuit(kind) || journey.pursuers.some((pursuer) => pursuer.id === id),
      () => "Pursuers who are gone still bar the way.",
    );
    ensure(
      feature === null || canBeConfronted(partyHex(campaign)?.features[feature]),
      () => `The party faces ${kind}, but the hex has none.`,
    );
  }
}

function auditFights({ fights }: Campaign): void {
  const started = Object.values(fights).filter(({ round, outcome }) => round > 0 || outcome);
  const fighters = started.flatMap(creaturesIn);
  ensure(new Set(fighters).size === fighters.length, () => "Someone is in two fights that have started.");
}

export function auditState({ before, after }: AcceptedMove): void {
  sealAsJson(after);
  const changed = (...parts: (keyof Campaign)[]) => parts.some((part) => before[part] !== after[part]);
  if (changed("characters", "foes", "parties")) auditCreatures(after);
  if (changed("fights")) auditFights(after);
  if (changed("parties", "atlas", "settlements"))
    for (const party of Object.keys(after.parties))
      auditWhereabouts(focusedOn(after, { party }), (before.parties[party] ?? partyIn(before))?.at ?? null);
}
