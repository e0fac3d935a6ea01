import { difference } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import { creaturesIn, isPrepared } from "../campaign/fight.ts";
import { alliesOf } from "../campaign/person.ts";
import type { Id } from "../core/actor.ts";
import { onlyKnown, type Viewer } from "./viewer.ts";

export function fightersIn({ fights }: Campaign): Id[] {
  return Object.values(fights).flatMap(creaturesIn);
}

/** A player knows every party and its allies, the fighters whom they can see, and whoever Foundry shows them. */
export function knownActors(campaign: Campaign, viewer: Viewer): Campaign {
  const members = Object.values(campaign.parties).flatMap((party) => party.members);
  const allies = Object.values(campaign.parties).flatMap((party) => alliesOf(campaign, party));
  const present = new Set([...members, ...allies.map(({ id }) => id), ...fightersIn(campaign)]);
  const isKnown = (_actor: unknown, who: Id): boolean =>
    present.has(who) || viewer.owns(who) || viewer.sees(who);
  const [characters, foes] = [onlyKnown(campaign.characters, isKnown), onlyKnown(campaign.foes, isKnown)];
  if (characters === campaign.characters && foes === campaign.foes) return campaign;
  return { ...campaign, characters, foes };
}

function actorsIn({ characters, foes, people, settlements }: Campaign): Id[] {
  return [characters, foes, people, settlements].flatMap((actors) => Object.keys(actors));
}

/**
 * The fighters whom the gate left out of a fight, even if their sheets are known. A character whom the GM has
 * only put in a prepared fight is still wherever else they are.
 */
export function hiddenFighters(whole: Campaign, known: Campaign): Id[] {
  return Object.values(whole.fights).flatMap((fight) => {
    const seen = known.fights[fight.id];
    const left = difference(creaturesIn(fight), seen ? creaturesIn(seen) : []);
    return isPrepared(fight) ? left.filter((who) => !whole.characters[who]) : left;
  });
}

/** The actors whom nothing that this player reads may name. */
export function unknownActors(whole: Campaign, known: Campaign): Id[] {
  return [...difference(actorsIn(whole), actorsIn(known)), ...hiddenFighters(whole, known)];
}
