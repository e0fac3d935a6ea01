import { findCreature } from "../../campaign/campaign.ts";
import { closeFight, fightOf, sourceOf } from "../../campaign/fight.ts";
import { journeyIn } from "../../campaign/journey.ts";
import type { Id } from "../../core/actor.ts";
import { refuse, snapshot, type Play } from "../../core/play.ts";
import { reviewFight } from "./conduct.ts";

function leave(play: Play, id: Id): void {
  const { combatants, away, aftermath } = fightOf(play.campaign);
  const combatant = combatants[id] ?? refuse({ reason: "leftAlready" });
  const who = combatant.creature;
  if (findCreature(play.campaign, who)) {
    away[who] = { ...snapshot(combatant), called: false };
    play.emit({ type: "leftFight", who });
  }
  delete combatants[id];
  if (aftermath) aftermath.verdicts = aftermath.verdicts.filter((verdict) => verdict.who !== who);
}

/** By combatant, so that one whose creature is gone can be removed too. */
export function leaveFight(play: Play, { combatants }: { combatants: Id[] }): void {
  for (const id of combatants) leave(play, id);
  reviewFight(play);
}

/** Taking a token off the scene takes its fighter out of the fight. One who has fallen or fled still counts. */
export function removeTokens(play: Play, { combatants }: { combatants: Id[] }): void {
  const fight = fightOf(play.campaign);
  for (const id of combatants) {
    const { creature: who, plight } = fight.combatants[id] ?? refuse({ reason: "leftAlready" });
    const stamina = findCreature(play.campaign, who)?.stamina.value;
    const counts = stamina !== undefined && (stamina <= 0 || plight === "scattered" || fight.outcome);
    if (counts) play.emit({ type: "tokenRemoved", who });
    else leave(play, id);
  }
  reviewFight(play);
}

/** Puts the fight away as it stands, with no aftermath. */
export function clearFight(play: Play): void {
  const place = sourceOf(fightOf(play.campaign))?.place;
  closeFight(play.campaign);
  play.emit({ type: "fightCleared" });
  if (journeyIn(play.campaign).encounters.some(({ id }) => id === place))
    play.emit({ type: "encounterStands" });
}

/** What one fight loses when a scene or an actor is deleted. */
export interface Loss {
  fight: Id;
  /** The combatants whose tokens go. */
  tokens: Id[];
  /** The combatants whose creatures go. */
  fighters: Id[];
  losesScene: boolean;
}

/** A fight goes with its scene, unless it is over and only its aftermath is left. */
export function removeFromFights(play: Play, { losses }: { losses: Loss[] }): void {
  for (const { fight, tokens, fighters, losesScene } of losses) {
    play.campaign.focus.fight = fight;
    if (losesScene && !fightOf(play.campaign).outcome) clearFight(play);
    else {
      for (const id of fighters) leave(play, id);
      removeTokens(play, { combatants: tokens });
    }
  }
}
