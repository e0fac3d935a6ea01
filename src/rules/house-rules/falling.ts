import { creatureOf } from "../campaign/campaign.ts";
import { isFightingNow } from "../campaign/fight.ts";
import { wound } from "../combat/engine/harm.ts";
import { proceed } from "../combat/engine/rounds.ts";
import { inBattle } from "../combat/live/muster.ts";
import { requireFighter } from "../combat/live/turns.ts";
import type { Id } from "../core/actor.ts";
import type { Play } from "../core/play.ts";
import { requireHouseRule } from "../core/settings.ts";

export const METERS_PER_STAMINA = 3;

export const WORST_FALL = 6;

/** 1 Stamina for each full 3 meters, at most 6. Neither armor nor a shield helps. */
export function fall(play: Play, { who, metres }: { who: Id; metres: number }): void {
  requireHouseRule(play.campaign, "falling");
  const { stamina } = creatureOf(play.campaign, who);
  const damage = Math.min(WORST_FALL, Math.floor(metres / METERS_PER_STAMINA));
  play.emit({ type: "fell", who, metres, damage });
  if (isFightingNow(play.campaign, who)) {
    return inBattle(play, (battle) => {
      wound(battle, requireFighter(play, battle, who), damage, "fall");
      proceed(battle);
    });
  }
  const lost = Math.min(damage, stamina.value);
  if (lost <= 0) return;
  stamina.value -= lost;
  play.emit({
    type: "wounded",
    who,
    harm: "fall",
    lost,
    stamina: stamina.value,
    max: stamina.max,
    shielded: false,
  });
  if (stamina.value === 0) play.emit({ type: "downed", who });
}
