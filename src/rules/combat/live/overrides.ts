import type { Condition } from "../../campaign/combatant.ts";
import type { Field, Side } from "../../campaign/fields.ts";
import { combatantOf, fightOf, isAftermathBegun } from "../../campaign/fight.ts";
import type { Id } from "../../core/actor.ts";
import { refuse, type Play } from "../../core/play.ts";
import { reveal } from "../engine/accordion.ts";
import { bringHome } from "../engine/harm.ts";
import { reviewFight } from "./conduct.ts";
import { inBattle } from "./muster.ts";
import { requireFighter } from "./turns.ts";

interface Placing {
  who: Id;
  field: Field;
  side?: Side | undefined;
  /** A rider keeps their side, and stands in the other side's `field`. */
  across?: boolean | undefined;
}

/** The GM puts anyone anywhere. It costs no action, and whoever had the turn keeps it. */
export function place(play: Play, { who, field, side, across = false }: Placing): void {
  inBattle(play, (battle) => {
    const fighter = requireFighter(play, battle, who);
    if (across && !fighter.mounted) refuse({ reason: "notMounted", who });
    if (!across) fighter.side = side ?? fighter.side;
    fighter.field = field;
    fighter.across = across;
    fighter.unstruck = null;
    play.emit({ type: "placed", who, side: fighter.side, field });
  });
  // A side may break when one of it goes over to the other.
  reviewFight(play);
}

export function setCondition(play: Play, choice: { who: Id; condition: Condition; on: boolean }): void {
  const { who, condition, on } = choice;
  inBattle(play, (battle) => {
    const fighter = requireFighter(play, battle, who);
    if (fighter[condition] === on) return;
    fighter[condition] = on;
    fighter.unstruck = null;
    if (condition === "knockedDown" && on) fighter.mounted = false;
    if (!fighter.mounted) bringHome(fighter);
    play.emit({ type: on ? "conditionSet" : "conditionCleared", who, condition });
  });
}

export function setHidden(play: Play, { who, hidden }: { who: Id; hidden: boolean }): void {
  const combatant = combatantOf(play.campaign, who) ?? refuse({ reason: "notInFight", who });
  if (!hidden && !isAftermathBegun(fightOf(play.campaign))) {
    return inBattle(play, (battle) => reveal(battle, requireFighter(play, battle, who)));
  }
  combatant.hidden = hidden;
  play.emit({ type: hidden ? "fighterHidden" : "fighterRevealed", who });
  reviewFight(play);
}
