import { noop } from "es-toolkit";
import { isRunner } from "../../commands/engine/tabs.ts";
import { isByCommand } from "../../commands/engine/write.ts";
import { isWorldOlder } from "../../documents/older-format.ts";
import { watchCampaign } from "../base/campaign-watch.ts";

/* What Foundry's own turn buttons would tell its modules, told for our commands. */

/** As in Foundry, these hooks fire in the tab that writes, just before it does. */
function announce(combat: Combat.Implementation, changed: Combat.UpdateData, write: object): void {
  const { round = combat.round, turn = combat.turn } = changed as { round?: number; turn?: number | null };
  const isBack = round === combat.round ? Number(turn) < Number(combat._source.turn) : round < combat.round;
  const [moved, options] = [
    { round, turn: turn ?? 0 },
    { direction: isBack ? -1 : 1, advanceTime: 0 },
  ] as const;
  Object.assign(write, { direction: options.direction });
  if (combat.round === 0 && round > 0) Hooks.callAll("combatStart", combat, moved);
  else if (round !== combat.round) Hooks.callAll("combatRound", combat, moved, options);
  else if ("turn" in changed) Hooks.callAll("combatTurn", combat, moved, options);
}

/** It runs after the whole of a command, since between its writes the wrong fighter may seem to be up. */
async function tellTurns(): Promise<void> {
  for (const combat of game.combats) {
    await combat.tellTurn();
    // A change by hand, such as Stamina typed on a sheet, passes the turn with no command to store it.
    if (
      isRunner() &&
      !isWorldOlder() &&
      combat.started &&
      combat.turn !== combat._source.turn &&
      game.combats.has(combat.id ?? "")
    )
      // No rule reads it, and a write that fails is made again at the next change.
      await combat.update({ turn: combat.turn }).catch(noop);
  }
}

export function registerTurnNews(): void {
  Hooks.on("preUpdateCombat", (combat, changed, options) => {
    if (isByCommand(options)) announce(combat, changed, options);
  });
  Hooks.once("ready", () => void tellTurns());
  watchCampaign(() => void tellTurns());
}
