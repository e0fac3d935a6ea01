import type { Campaign } from "../campaign.ts";
import { partyOf } from "../character/party.ts";
import { rollSize } from "../combat/groups.ts";
import { resetDebtClock } from "../debt/collectors.ts";
import { forbid, type Play } from "../play.ts";
import type { Pursuer } from "./atlas.ts";
import { record } from "./chronicle.ts";
import { PURSUERS, type PursuerKind } from "./encounter.ts";
import { coordOf, ORIGIN } from "./geometry.ts";
import { nearestSettlement } from "./sites.ts";

const MARSHALS_COME_ON = 6;

export function dispatch(play: Play, kind: PursuerKind): void {
  const { atlas } = play.campaign;
  const rolled = rollSize(play.dice, kind);
  const town = atlas.at && nearestSettlement(atlas, atlas.at);
  const home = atlas.at && coordOf(town ?? ORIGIN);
  const id = play.newId();
  atlas.pursuers.push({ id, kind, count: rolled.total, home, at: home && { ...home }, heading: null });
  const place = town?.name ?? "";
  play.emit({ type: "pursuersSent", id, band: kind, rolled, place, mapped: home !== null });
  record(play, place ? "pursuersLeft" : "pursuersSent", { band: kind, count: rolled.total, place });
}

export function areAgentsOut({ atlas }: Campaign): boolean {
  return atlas.pursuers.some(({ kind }) => kind === "agents");
}

/** For an overdue debt or a bad coin. Only one group is ever after the party. */
export function sendAgents(play: Play): void {
  if (!areAgentsOut(play.campaign)) dispatch(play, "agents");
}

/** Word gets round: each extortion makes marshals likelier after the next. */
export function countExtortion(play: Play): void {
  const earlier = play.campaign.atlas.extortions++;
  const die = play.dice.d6();
  const reported = die + earlier >= MARSHALS_COME_ON;
  play.emit({ type: "extortionCounted", die, earlier, reported });
  if (reported) dispatch(play, "marshals");
}

/** Takes pursuers off the map, and out of any meeting with the party. No Agents follow for 30 days. */
export function dismissPursuers(play: Play, { id, kind }: Pursuer): void {
  const { atlas } = play.campaign;
  if (kind === "agents") resetDebtClock(partyOf(play));
  play.emit({ type: "pursuitEnded", band: kind });
  atlas.pursuers = atlas.pursuers.filter((pursuer) => pursuer.id !== id);
  atlas.encounters = atlas.encounters.filter((encounter) => encounter.id !== id);
}

/** A Barber shakes off everyone; a check-in, only Agents. Neither helps once they have caught up. */
export function shakeOff(play: Play, kinds: readonly PursuerKind[] = PURSUERS): void {
  const { pursuers, encounters } = play.campaign.atlas;
  for (const pursuer of pursuers.filter(({ kind }) => kinds.includes(kind))) {
    if (encounters.some(({ id }) => id === pursuer.id))
      forbid(play, { reason: "wayBarred", band: pursuer.kind });
    dismissPursuers(play, pursuer);
    record(play, "pursuitEnded", { band: pursuer.kind });
  }
}

/** The GM says how many extortions the party has behind it. */
export function setExtortions(play: Play, { count }: { count: number }): void {
  play.campaign.atlas.extortions = count;
  play.emit({ type: "extortionsSet", count });
}
