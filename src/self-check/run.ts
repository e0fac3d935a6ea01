import { inSceneQueue } from "../apps/atlas/scene/refresh.ts";
import { keepTime } from "../apps/world/world-time.ts";
import { inQueue } from "../commands/engine/execute.ts";
import { withRollMode } from "../platform/audience.ts";
import { sceneLoaded } from "../platform/canvas.ts";
import { withDiceMethod } from "../platform/live-dice.ts";
import { t } from "../platform/words.ts";
import type { Step } from "./check.ts";
import { rememberScreen } from "./screen.ts";
import { worldSnapshot } from "./snapshot.ts";
import { AFTERMATH_STEPS } from "./steps/aftermath.ts";
import { ATLAS_STEPS } from "./steps/atlas.ts";
import { CAMPAIGN_STEPS } from "./steps/campaign.ts";
import { CANVAS_STEPS } from "./steps/canvas.ts";
import { CHARACTER_STEPS } from "./steps/character.ts";
import { CORE_STEPS } from "./steps/core.ts";
import { DICE_STEPS } from "./steps/dice.ts";
import { FIGHT_STEPS } from "./steps/fight.ts";
import { HOST_STEPS } from "./steps/host.ts";
import { LEARNING_STEPS } from "./steps/learning.ts";
import { PREPARING_STEPS } from "./steps/preparing.ts";
import { SCREEN_STEPS } from "./steps/screen.ts";
import { TRADE_STEPS } from "./steps/trade.ts";
import { WORLD_STEPS } from "./steps/world.ts";

const STEPS: Step[] = [
  ...CORE_STEPS,
  ...DICE_STEPS,
  ...HOST_STEPS,
  ...SCREEN_STEPS,
  ...CANVAS_STEPS,
  ...CHARACTER_STEPS,
  ...FIGHT_STEPS,
  ...AFTERMATH_STEPS,
  ...WORLD_STEPS,
  ...ATLAS_STEPS,
  ...TRADE_STEPS,
  ...CAMPAIGN_STEPS,
  ...PREPARING_STEPS,
  ...LEARNING_STEPS,
];

/** Putting the world back would also take back whatever other people did meanwhile. */
function obstacle(): string | undefined {
  if (!game.user.isGM) return t("Refusal.notAllowed");
  if (game.users.some((user) => user.active && !user.isSelf)) return t("SelfCheck.notAlone");
  return game.combats.size > 0 ? t("SelfCheck.fightOn") : undefined;
}

/** One line of the report. */
async function attempt(step: Step, putBack: () => Promise<boolean>): Promise<string> {
  const faults: string[] = [];
  const answer = await step.run().catch((error: unknown) => void faults.push(String(error)));
  await Promise.all([sceneLoaded(), keepTime()]);
  if (!(await inQueue(putBack).catch(() => false))) faults.push("The world could not be put back as it was.");
  if (faults.length > 0) return `FAIL ${step.name}: ${faults.join(" ")}`;
  return typeof answer === "string" ? `ok   ${step.name}: ${answer}` : `ok   ${step.name}`;
}

/** Tries each feature in whatever host it finds itself in, and reports. */
export async function runSelfCheck(): Promise<string> {
  const refusal = obstacle();
  if (refusal) return refusal;
  const lines: string[] = [];
  // Holding the queue keeps the world's map scenes, and their files, from following the check's travels.
  await inSceneQueue(async () => {
    await keepTime();
    const [putBack, screen] = [await inQueue(() => Promise.resolve(worldSnapshot())), rememberScreen()];
    const attemptAll = async (): Promise<void> => {
      for (const step of STEPS) {
        lines.push(await attempt(step, putBack));
        await screen.closeNewWindows();
      }
    };
    // It would otherwise ask the GM for each die, and a blind roll would wait to be applied.
    await withDiceMethod("mersenne", () => withRollMode("public", attemptAll));
    await screen.showAgain();
  });
  const failed = lines.filter((line) => line.startsWith("FAIL")).length;
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Curved Sword ${game.system.version} on Foundry ${game.version}: ${STEPS.length - failed} passed, ${failed} failed`,
    ...lines,
    `Modules: ${modules.join(", ") || "none"}`,
    navigator.userAgent,
  ].join("\n");
}
