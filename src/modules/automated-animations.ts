import { delay } from "es-toolkit";
import { diceLanded } from "../apps/base/dice-in-air.ts";
import { isCard, type CardMessage } from "../commands/card-record.ts";
import { isRunner } from "../commands/engine/tabs.ts";
import { toldOn } from "../commands/known.ts";
import { t } from "../platform/words.ts";

const MOST_STRIKES = 12;
const BETWEEN_STRIKES_MS = 600;

async function animate(card: CardMessage): Promise<void> {
  const readings = game.users.map((user) => toldOn(card, user).events);
  const strikes = card.system.events
    .filter((event) => event.type === "struck")
    .filter((strike) => readings.every((events) => events.includes(strike)));
  const tokenOf = (who: string) =>
    game.combats.get(card.system.fight)?.combatants.find(({ actor }) => actor?.ref === who)?.token?.object;
  // By then Dice So Nice has heard of the card too.
  await delay(0);
  await diceLanded();
  for (const { who, weapon, targets: struck, hit } of strikes.slice(0, MOST_STRIKES)) {
    const [source, targets] = [tokenOf(who), struck.flatMap((target) => tokenOf(target) ?? [])];
    if (!source || targets.length === 0) continue;
    const item = source.document.actor?.items.get(weapon ?? "") ?? { name: t("Fight.unarmed") };
    const options = { targets, hitTargets: hit ? targets : [], playOnMiss: true };
    void window.AutomatedAnimations?.playAnimation(source, item, options);
    await delay(BETWEEN_STRIKES_MS);
  }
}

/** What one tab plays, Automated Animations shows to everyone. So one tab plays the strikes that all may see. */
export function registerAutomatedAnimations(): void {
  Hooks.on("createChatMessage", (message) => {
    if (!window.AutomatedAnimations || !isCard(message) || !isRunner()) return;
    if (!message.system.held && message.system.thrown.length > 0) void animate(message);
  });
}
