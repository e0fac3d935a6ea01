import { sortBy, uniqBy } from "es-toolkit";
import { requirePartyFree } from "../../campaign/busy.ts";
import { record } from "../../campaign/chronicle.ts";
import type { Encounter } from "../../campaign/encounter.ts";
import { asParty } from "../../campaign/focus.ts";
import type { Pursuer } from "../../campaign/journey.ts";
import { distanceBetween } from "../../campaign/map/geometry.ts";
import { allParties, leaderOf, membersOf, type Party } from "../../campaign/party.ts";
import { isPrivate } from "../../campaign/privacy.ts";
import { isSamePlace } from "../../campaign/together.ts";
import type { Id } from "../../core/actor.ts";
import { refuse, snapshot, type Play } from "../../core/play.ts";
import { moveAccounts } from "../../debt/accounts.ts";
import { settleSharing, shareOutDebt } from "../../debt/sharing.ts";
import { statementOf } from "../../debt/statement.ts";

const hasId = (list: readonly { id: string }[], id: string): boolean => list.some((one) => one.id === id);

/** A band that followed both parties is one again, and so are the Agents. The nearer part goes on. */
function mergedPursuers({ at }: Party, pursuers: Pursuer[], met: Encounter[]): Pursuer[] {
  const distance = (pursuer: Pursuer): number => (at && pursuer.at ? distanceBetween(at, pursuer.at) : 0);
  // A band that the players know of must not vanish behind one that they do not.
  const inOrder = sortBy(pursuers, [
    (pursuer) => Number(isPrivate(pursuer)),
    ({ id }) => Number(!hasId(met, id)),
    ({ forCounterfeit }) => Number(!forCounterfeit),
    distance,
  ]);
  return uniqBy(inOrder, ({ kind, id, partOf = id }) => (kind === "agents" ? kind : partOf));
}

/** Together they have the earlier deadline, and go no farther today than the one that has come farther. */
function mergeJourneys(party: Party, other: Party): void {
  const rides = [party.ridden, other.ridden];
  const isMet = ({ kind, feature }: Encounter): boolean =>
    (feature !== null || kind === "place") &&
    party.encounters.some((met) => met.kind === kind && met.feature === feature);
  const bands = [...party.pursuers, ...other.pursuers];
  const met = [...party.encounters, ...other.encounters.filter((open) => !isMet(open))];
  const pursuers = mergedPursuers(party, bands, met);
  const isMergedAway = ({ id }: Encounter): boolean => hasId(bands, id) && !hasId(pursuers, id);
  Object.assign(party, {
    parked: party.parked && other.parked,
    agentsOn: Math.min(party.agentsOn, other.agentsOn),
    atCollector: party.atCollector && other.atCollector,
    moved: Math.max(party.moved, other.moved),
    ridden: rides.every((hexes) => hexes === null) ? null : Math.min(...rides.map((hexes) => hexes ?? 0)),
    nights: Math.max(party.nights, other.nights),
    gift: party.gift || other.gift,
    trail: { ...other.trail, ...snapshot(party.trail) },
    escorts: [...party.escorts, ...other.escorts],
    pursuers,
    encounters: met.filter((open) => !isMergedAway(open)),
    extortions: Math.max(party.extortions, other.extortions),
    plunder: party.plunder + other.plunder,
  } satisfies Partial<Party>);
}

/**
 * Everyone takes their share first and then pools it again, so that nobody later gets a part of what the other
 * party gained or spent without them. The other ledger's lines are kept, and by then add up to nothing.
 */
function mergeMoney(play: Play, party: Party, other: Party): void {
  for (const each of [party, other]) shareOutDebt(play, each, membersOf(play.campaign, each));
  moveAccounts(play, other, party);
  let order = statementOf(party.ledger).at(-1)?.line.order ?? 0;
  for (const { id, line } of statementOf(snapshot(other.ledger)))
    party.ledger[id] = { ...line, order: ++order };
}

/** Two parties in one place become one, under the name of the earlier. */
export function joinParties(play: Play, { parties }: { parties: readonly Id[] }): void {
  const { campaign } = play;
  const [party, other] = allParties(campaign).filter(({ id }) => parties.includes(id));
  if (!party || !other) refuse({ reason: "actorGone" });
  if (!isSamePlace(party, other)) refuse({ reason: "partiesApart" });
  for (const each of [party, other]) asParty(play, each, () => requirePartyFree(play));
  play.emit({ type: "partiesJoined", party: party.id, other: other.id });
  campaign.focus.party = party.id;
  const leader = campaign.characters[leaderOf(other) ?? ""];
  if (leader) record(play, "partiesJoined", { name: leader.name, count: other.members.length });
  mergeMoney(play, party, other);
  mergeJourneys(party, snapshot(other));
  party.members.push(...other.members);
  delete campaign.parties[other.id];
  settleSharing(play);
}
