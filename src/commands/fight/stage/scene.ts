import { BATTLEFIELD_BACKGROUND, battlefieldScene } from "../../../data/battlefield.ts";
import { actorFor } from "../../../documents/actor.ts";
import { findBattlefield, isBattlefield } from "../../../documents/battlefield.ts";
import { combatsOn } from "../../../documents/combat.ts";
import { backgroundData, footingOn } from "../../../platform/scenes.ts";
import { t } from "../../../platform/words.ts";
import { fightIn, type Campaign } from "../../../rules/campaign/campaign.ts";
import { stockIn } from "../../../rules/campaign/encounter.ts";
import { fightOf, type Fight } from "../../../rules/campaign/fight.ts";
import { backdropOf, PLAIN_BACKDROP } from "../../../rules/combat/view/backdrop.ts";
import type { Id } from "../../../rules/core/actor.ts";
import { refuse } from "../../../rules/core/play.ts";
import { frameOf } from "../../atlas/frame.ts";
import type { ChangeSet } from "../../engine/change-set.ts";
import type { Writing } from "../../stores/store.ts";
import { numbered } from "../names.ts";
import { backdropTiles } from "./backdrop.ts";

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

export function newBattlefield(changes: ChangeSet, active: boolean, backdrop = PLAIN_BACKDROP): Stage {
  const used = game.scenes.map((scene) => scene.name);
  const [name = ""] = numbered(used, t("Fight.battlefield"), 1);
  const tokens: object[] = [];
  const id = foundry.utils.randomID();
  const look = backgroundData(name, BATTLEFIELD_BACKGROUND);
  const tiles = backdropTiles(backdrop);
  changes.create("Scene", { ...battlefieldScene(name), ...look, _id: id, active, tokens, tiles });
  return { id, scene: undefined, add: (token) => tokens.push({ ...token, ...footingOn() }) };
}

/** The scene that the GM put on the place that a fight is for, unless it has been deleted or is a map of the atlas. */
export function sceneOfPlace(campaign: Campaign, fight: Fight | null): Scene | undefined {
  const uuid = stockIn(campaign, fight)?.scene?.uuid;
  return uuid ? game.scenes.find((scene) => scene.uuid === uuid && !frameOf(scene)) : undefined;
}

/**
 * A fight stays where it is, unless that is a map of the atlas with nobody on it yet. A new one is on its place's
 * scene, or on the GM's map if the party stands there, else on a battlefield. It never goes where another fight is.
 */
export function chooseStage(
  { after, changes }: Writing,
  combat: Combat.Implementation | undefined,
  cast: string[],
): Stage {
  const { active } = game.scenes;
  const standing = combat?.combatants.find(({ token }) => !!token)?.token?.parent;
  const placed = cast.map((who) => actorFor(who)?.token?.parent).find(Boolean);
  const linked = combat?.scene && !frameOf(combat.scene) ? combat.scene : undefined;
  const standsThere = active?.tokens.some(({ actor }) => cast.includes(actor?.ref ?? ""));
  const isFree = combatsOn(active).length === 0;
  const ofPlace = sceneOfPlace(after, fightIn(after));
  const own = combatsOn(ofPlace).length === 0 ? ofPlace : undefined;
  const scene =
    standing ?? placed ?? own ?? linked ?? (active && standsThere && isFree ? active : findBattlefield());
  return scene ? stageOn(scene, changes) : newBattlefield(changes, false, backdropOf(after, fightOf(after)));
}

/** Links a fight that has just been prepared to the given scene, or to a free battlefield out of sight. */
export function stagePreparedFight({ scene }: { scene?: Id | undefined }, { after, changes }: Writing): void {
  if (scene && !game.scenes.has(scene)) refuse({ reason: "sceneGone" });
  const spare = game.scenes.find((one) => isBattlefield(one) && !one.active && combatsOn(one).length === 0);
  const stage = scene ?? spare?.id ?? newBattlefield(changes, false).id;
  const made = changes.dataOfNew(after.focus.fight);
  if (made) Object.assign(made, { scene: stage });
}
