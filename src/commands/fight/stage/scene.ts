import { BATTLEFIELD_BACKGROUND, battlefieldScene } from "../../../data/battlefield.ts";
import { actorFor } from "../../../documents/actor.ts";
import { findBattlefield } from "../../../documents/battlefield.ts";
import { backgroundData, footingOn } from "../../../platform/scenes.ts";
import { t } from "../../../platform/words.ts";
import type { ChangeSet } from "../../engine/change-set.ts";

/** The scene that a fight's tokens stand on, which this very command may be making. */
export interface Stage {
  id: string;
  scene: Scene | undefined;
  add<Data extends { _id: string }>(token: Data): void;
}

function stageOn(scene: Scene, changes: ChangeSet): Stage {
  return {
    id: scene.id ?? "",
    scene,
    add: (token) => changes.create("Token", { ...token, ...footingOn(scene) }, scene),
  };
}

export function newBattlefield(changes: ChangeSet, active: boolean): Stage {
  const name = t("Fight.battlefield");
  const tokens: object[] = [];
  const id = foundry.utils.randomID();
  const look = backgroundData(name, BATTLEFIELD_BACKGROUND);
  changes.create("Scene", { ...battlefieldScene(name), ...look, _id: id, active, tokens });
  return { id, scene: undefined, add: (token) => tokens.push({ ...token, ...footingOn() }) };
}

/** Where a fight's tokens already are. */
export function sceneOfFight(combat: Combat.Implementation | undefined): Scene | undefined {
  return combat?.combatants.find(({ token }) => !!token)?.token?.parent ?? undefined;
}

/** A fight stays where it is. A new one is on the GM's map if the party stands there, else on the battlefield. */
export function chooseStage(
  changes: ChangeSet,
  combat: Combat.Implementation | undefined,
  cast: string[],
): Stage {
  const { active } = game.scenes;
  const standsThere = active?.tokens.some(({ actor }) => cast.includes(actor?.ref ?? ""));
  const placed = cast.map((who) => actorFor(who)?.token?.parent).find(Boolean);
  const scene = sceneOfFight(combat) ?? placed ?? (active && standsThere ? active : findBattlefield());
  return scene ? stageOn(scene, changes) : newBattlefield(changes, false);
}
