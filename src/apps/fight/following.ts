import { isRunner } from "../../commands/engine/tabs.ts";
import { isByCommand } from "../../commands/engine/write.ts";
import { fightSetting } from "../../commands/fight/settings.ts";
import { isOwnFight, viewedCombat } from "../../commands/viewed-fight.ts";
import { isBattlefield } from "../../documents/battlefield.ts";
import { combatsInPlay, combatsOn } from "../../documents/combat.ts";
import { viewScene } from "../../platform/canvas.ts";
import { commandsFinished } from "../base/campaign-watch.ts";
import { showFight } from "./switching.ts";

/* Takes each user to their own fight. One fight is shown to the whole table; of several, each has its own people. */

interface Arrival {
  /** It concerns this user. */
  isMine: () => boolean;
  /** A GM's own map is shown only for its place's fight, or when a fight that was prepared on it starts. */
  anyScene?: boolean;
}

async function goTo(combat: Combat.Implementation, { isMine, anyScene }: Arrival): Promise<void> {
  await commandsFinished();
  const inPlay = combatsInPlay();
  if (!inPlay.includes(combat)) return;
  if (isMine()) showFight(combat.id ?? "");
  const { stage } = combat;
  if (!stage || fightSetting("keepScene") || !(anyScene || isBattlefield(stage))) return;
  if (inPlay.length === 1 && !stage.active) {
    if (isRunner()) await stage.activate();
  } else if (isMine()) await viewScene(stage);
}

/** Those who were brought to a scene for one fight go back to the table's when it closes. */
async function leave(stage: Scene | undefined): Promise<void> {
  await commandsFinished();
  const isLeftBehind =
    stage && stage === game.scenes.viewed && !stage.active && combatsOn(stage).length === 0;
  if (isLeftBehind) await viewScene(game.scenes.active);
}

function isForPlace({ combatants }: Combat.Implementation): boolean {
  return combatants.some(({ standing }) => standing.band?.stocked === true);
}

export function followFights(): void {
  // One command can bring a dozen fighters, and the first is enough.
  const underWay = new Set<Combat.Implementation>();
  const arrive = (combat: Combat.Implementation | null, arrival: Arrival): void => {
    if (!combat || underWay.has(combat)) return;
    underWay.add(combat);
    void goTo(combat, arrival).finally(() => underWay.delete(combat));
  };
  const concernsMe = (combat: Combat.Implementation) => () => game.user.isGM || isOwnFight(combat);

  Hooks.on("createCombat", (combat, options, user) => {
    if (isByCommand(options)) arrive(combat, { isMine: concernsMe(combat), anyScene: isForPlace(combat) });
    else if (user === game.user.id) showFight(combat.id ?? "");
  });
  Hooks.on("createCombatant", ({ parent }, options) => {
    if (parent && isByCommand(options)) arrive(parent, { isMine: () => isOwnFight(parent) });
  });
  Hooks.on("updateCombat", (combat, changed, options) => {
    if (foundry.utils.getProperty(changed, "system.prepared") === false)
      arrive(combat, { isMine: concernsMe(combat), anyScene: true });
    else if (changed.active && game.user.isGM && !isByCommand(options)) showFight(combat.id ?? "");
  });
  Hooks.on("deleteCombat", (combat) => {
    if (!combat.isPrepared) void leave(combat.stage);
  });
  Hooks.on("canvasReady", () => {
    const viewed = viewedCombat();
    showFight(viewed?.stage === game.scenes.viewed ? (viewed?.id ?? "") : "");
  });
  // Foundry opens on the active scene, which can hold only one of several fights.
  Hooks.once("ready", () => {
    const own = combatsInPlay().length > 1 ? game.combats.find(isOwnFight) : undefined;
    if (own) arrive(own, { isMine: () => true, anyScene: true });
  });
}
