import type { Id } from "../../actor.ts";
import { creatureOf } from "../../campaign.ts";
import type { Play } from "../../play.ts";
import { wound } from "../engine/harm.ts";
import { proceed } from "../engine/rounds.ts";
import type { Harm } from "../events.ts";
import { isFightingNow } from "../fight.ts";
import { inBattle } from "./muster.ts";
import { requireFighter } from "./turns.ts";

/** Harm that no armor stops, in a fight or out of one. */
export function woundCreature(play: Play, who: Id, damage: number, harm: Harm): void {
  if (isFightingNow(play.campaign, who)) {
    return inBattle(play, (battle) => {
      wound(battle, requireFighter(play, battle, who), damage, harm);
      proceed(battle);
    });
  }
  const { stamina } = creatureOf(play.campaign, who);
  const lost = Math.min(damage, stamina.value);
  if (lost <= 0) return;
  stamina.value -= lost;
  play.emit({ type: "wounded", who, harm, lost, stamina: stamina.value, max: stamina.max, shielded: false });
  if (stamina.value === 0) play.emit({ type: "downed", who });
}
