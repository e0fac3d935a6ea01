import { isFighting } from "../../campaign/combatant.ts";
import type { Id } from "../../core/actor.ts";
import { refuse, type Play } from "../../core/play.ts";
import { answerAll, autoplay, everyone, isTheGms, MAX_ROUNDS } from "../engine/autopilot.ts";
import { proceed } from "../engine/rounds.ts";
import { chooseAction } from "../engine/tactics/choice.ts";
import { begin } from "./conduct.ts";
import { inBattle } from "./muster.ts";
import { requireUnderWay, takeTurn } from "./turns.ts";

/**
 * Plays every enemy up to the next player's turn or choice, and starts the fight if need be. The end of a round
 * is such a choice, since the party may retreat. With `party` it plays both sides, shields included, to the end.
 */
export function runEnemies(play: Play, { party = false }: { party?: boolean | undefined }): void {
  inBattle(play, (battle) => {
    const starts = battle.round === 0 && !battle.outcome;
    play.emit({ type: "autopilotRan", party });
    if (starts) begin(play, battle);
    if (party) battle.asksShields = false;
    const answers = party && !battle.asksDamage && battle.fighters.some(({ pending }) => pending);
    if (answers) answerAll(battle);
    if (!starts) requireUnderWay(battle);
    if (battle.players.length === 0 || battle.enemies.length === 0) refuse({ reason: "nobodyToRun" });
    const { round } = battle;
    proceed(battle);
    const mayRetreat = !party && battle.players.some((one) => one.isCharacter && isFighting(one));
    autoplay(battle, party ? everyone : isTheGms, mayRetreat ? round : round + MAX_ROUNDS - 1);
    const idle = battle.actions === 0 && battle.round === round && !battle.outcome;
    if (idle && !starts && !answers) refuse({ reason: "nobodyToRun" });
  });
}

/** One fighter takes the turn that the autopilot would. */
export function runOne(play: Play, { who }: { who: Id }): void {
  takeTurn(play, who, (fighter, battle) => chooseAction(battle, fighter));
}
