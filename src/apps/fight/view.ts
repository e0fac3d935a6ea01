import { compact } from "es-toolkit";
import { viewedCombat } from "../../commands/viewed-fight.ts";
import { t } from "../../platform/words.ts";
import { commandButton } from "../base/buttons.ts";
import { answersTo } from "./answers.ts";
import { fightButtons, noFightView } from "./fight-buttons.ts";
import { fighterView } from "./fighter-view.ts";
import { closingIn } from "./lines-view.ts";
import { ordersIn } from "./orders.ts";
import { roundView, sideName } from "./round-view.ts";
import { speaksForParty, type SeenFight } from "./seen.ts";

function choicesIn({ round, fighters }: SeenFight) {
  return round.waiting.flatMap((who) => {
    const { pending, body, mine } = fighters.get(who) ?? {};
    if (!pending || !body) return [];
    return {
      text: t(mine ? "Event.blowWaits" : "Fight.waitingFor", { who: body.name, damage: pending.damage }),
      answers: mine ? answersTo(who, pending) : [],
    };
  });
}

/** Combatants whose actor or token is gone, or was never one to fight. The fight goes on without them. */
function orphans() {
  const lost = game.user.isGM
    ? (viewedCombat()?.combatants.filter(({ creature, standing }) => !creature && !standing.remains) ?? [])
    : [];
  return lost.map((combatant) => ({
    name: combatant.name,
    remove: { label: t("Orders.remove"), press: () => combatant.delete() },
  }));
}

/** Everything that the tracker and the board both show. */
export function fightView(seen: SeenFight | undefined) {
  if (!seen) return noFightView();
  const { round, fighters, underWay } = seen;
  const orders = ordersIn(seen);
  const look = { icon: "crossed-sabres", solid: true };
  const run =
    game.user.isGM && round.enemiesCanRun && commandButton(t("Command.runEnemies"), "runEnemies", {}, look);
  const steps = round.steps.map(({ side, field, state, who }, place) => {
    const rows = who.flatMap((one) => fighters.get(one) ?? []).map((one) => fighterView(one, seen, orders));
    return {
      side,
      field,
      state: underWay ? state : "waiting",
      number: place + 1,
      name: t(`Term.field.${field}`),
      sideName: sideName(seen, side),
      status: underWay ? t(`Fight.stepState.${state}`) : "",
      closing: closingIn(round, side, field),
      rows,
      run: rows.some(({ marker }) => marker) && run,
    };
  });
  return {
    ...roundView(seen),
    buttons: compact(fightButtons(seen)),
    mayRetreat: underWay && speaksForParty(seen.campaign),
    orders,
    steps,
    run,
    runApart: !steps.some((step) => step.run) && run,
    choices: choicesIn(seen),
    orphans: orphans(),
  };
}
