import { inTurn } from "../commands/engine/execute.ts";
import { t } from "../platform/words.ts";
import type { Step } from "./check.ts";
import { snapshot } from "./snapshot.ts";
import { ATLAS_STEPS } from "./steps/atlas.ts";
import { AFTERMATH_STEPS } from "./steps/aftermath.ts";
import { CHARACTER_STEPS } from "./steps/character.ts";
import { CORE_STEPS } from "./steps/core.ts";
import { FIGHT_STEPS } from "./steps/fight.ts";
import { LEARNING_STEPS } from "./steps/learning.ts";
import { TRADE_STEPS } from "./steps/trade.ts";
import { WORLD_STEPS } from "./steps/world.ts";

const STEPS: Step[] = [
  ...CORE_STEPS,
  ...CHARACTER_STEPS,
  ...FIGHT_STEPS,
  ...AFTERMATH_STEPS,
  ...WORLD_STEPS,
  ...ATLAS_STEPS,
  ...TRADE_STEPS,
  ...LEARNING_STEPS,
];

/** Putting the world back would also take back whatever other people did meanwhile. */
function obstacle(): string | undefined {
  if (!game.user.isGM) return t("Refusal.notAllowed");
  if (game.users.some((user) => user.active && !user.isSelf)) return t("SelfCheck.notAlone");
  return game.combats.size > 0 ? t("SelfCheck.fightOn") : undefined;
}

async function attempt(step: Step, putBack: () => Promise<boolean>): Promise<string | undefined> {
  const fault = await step.run().then(() => undefined, String);
  return (await inTurn(putBack)) ? fault : `${fault ?? ""} The world could not be put back as it was.`;
}

/** Tries each feature in whatever host it finds itself in, and reports. */
export async function runSelfCheck(): Promise<string> {
  const refusal = obstacle();
  if (refusal) return refusal;
  const putBack = snapshot();
  const lines: string[] = [];
  let failed = 0;
  for (const step of STEPS) {
    const fault = await attempt(step, putBack);
    lines.push(fault ? `FAIL ${step.name}: ${fault}` : `ok   ${step.name}`);
    if (fault) failed += 1;
  }
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Curved Sword ${game.system.version} on Foundry ${game.version}: ${STEPS.length - failed} passed, ${failed} failed`,
    ...lines,
    `Modules: ${modules.join(", ") || "none"}`,
    navigator.userAgent,
  ].join("\n");
}
