import { mapValues } from "es-toolkit";
import type { Campaign } from "../campaign/campaign.ts";
import type { Fight } from "../campaign/fight.ts";
import { exposedIn } from "../combat/aftermath/exposed.ts";
import { hidingFrom, isReader, onlyKnown, type Viewer } from "./viewer.ts";

/** All that is left is that there is one, so that nobody is invited to roll it again. */
function withheld(fight: Fight): Fight {
  const { aftermath, chase } = fight;
  if (aftermath)
    return {
      ...fight,
      chase: null,
      aftermath: { verdicts: [], treasure: [], decisions: {}, withheld: true },
    };
  return { ...fight, chase: chase && { prey: chase.prey, runners: [], begun: true, withheld: true } };
}

/** An aftermath or a chase is for those who could read its dice. To them it reveals whoever matters to it. */
export function knownAftermath(campaign: Campaign, fight: Fight, viewer: Viewer): Fight {
  const { aftermath, chase } = fight;
  if (!isReader(viewer, aftermath ?? chase ?? {})) return withheld(fight);
  if (!aftermath || !Object.values(fight.combatants).some(({ hidden }) => hidden)) return fight;

  const exposed = exposedIn(campaign);
  const combatants = mapValues(fight.combatants, (one) =>
    exposed.includes(one.creature) ? { ...one, hidden: false } : one,
  );
  const stillHidden = hidingFrom(viewer, combatants);
  const verdicts = aftermath.verdicts.filter(({ who }) => !stillHidden.includes(who));
  const decisions = onlyKnown(aftermath.decisions, (_decision, who) => !stillHidden.includes(who));
  return { ...fight, combatants, aftermath: { ...aftermath, verdicts, decisions } };
}
