import { figureFor } from "../../../data/fight-pictures.ts";
import { actorFor } from "../../../documents/actor.ts";
import { groundUnder, isBattlefield } from "../../../documents/battlefield.ts";
import type { Combatant as CombatantState } from "../../../rules/campaign/combatant.ts";
import type { Fight } from "../../../rules/campaign/fight.ts";
import { columnOf, groundOf } from "../../../rules/combat/view/grounds.ts";
import { statureOf, type Stature } from "../../../rules/combat/view/stature.ts";
import type { Id } from "../../../rules/core/actor.ts";
import type { ChangeSet } from "../../engine/change-set.ts";
import type { Writing } from "../../stores/store.ts";
import { basesFor, foeToken } from "./foe-tokens.ts";
import { fitNames } from "./nameplates.ts";
import { sceneOfPlace, type Stage } from "./scene.ts";
import { sizeFor, spotsOn, type Spots } from "./spots.ts";

/** What ties a combatant to its actor and token. */
type Link = { actorId: string | null; tokenId: string | null; sceneId: string | null };

/** Moves a token on the battlefield into its fighter's field, unless it is somewhere in it already. */
function keepInField(changes: ChangeSet, token: TokenDocument, fighter: CombatantState, spotIn: Spots): void {
  const [under, ground] = [groundUnder(token), groundOf(fighter)];
  if (under && columnOf(under) !== columnOf(ground))
    changes.set(token, { ...spotIn(fighter, token) }, { loose: true });
}

/** A fighter wears the colors of its side. */
function sideLook({ side }: CombatantState, src: string | null | undefined) {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return { disposition: side === "players" ? FRIENDLY : HOSTILE, src: src && figureFor(src, side) };
}

function wearColors(changes: ChangeSet, token: TokenDocument, fighter: CombatantState): void {
  const { disposition, src } = sideLook(fighter, token.texture.src);
  if (src !== token.texture.src) changes.set(token, { disposition, "texture.src": src }, { loose: true });
}

async function addToken(
  stage: Stage,
  actor: Actor.Implementation,
  fighter: CombatantState,
  own: { _id: string },
  { spotIn, stature }: { spotIn: Spots; stature: Stature },
): Promise<Link> {
  const token = (await actor.getTokenDocument({ hidden: fighter.hidden })).toObject();
  const { disposition, src } = sideLook(fighter, token.texture.src);
  // A size that the GM has given it stands.
  const { width, height } = token.width === 1 && token.height === 1 ? sizeFor(stature, stage.scene) : token;
  const place = {
    ...spotIn(fighter, { width, height }),
    width,
    height,
    ...(stature === "vast" && { sort: -1 }),
  };
  stage.add({ ...token, ...place, disposition, texture: { ...token.texture, src }, ...own });
  return { actorId: actor.id, tokenId: own._id, sceneId: stage.id };
}

/**
 * Finds or makes a token for each new combatant. New foes always get one, since that is all they are;
 * anyone else is given one only on the battlefield, or on the scene of the place that is fought for.
 */
export async function stageNewcomers(
  { after, changes }: Writing,
  fight: Fight,
  combat: Combat.Implementation | undefined,
  stage: Stage,
): Promise<Record<Id, Link>> {
  const unstaged = Object.entries(fight.combatants).filter(([id]) => !combat?.combatants.has(id));
  const cast = unstaged.map(([, { creature }]) => creature);

  const spotIn = spotsOn(stage.scene, fight, changes);
  const newFoes = cast.flatMap((who) => (actorFor(who) ? [] : (after.foes[who] ?? [])));
  const baseOf = await basesFor(newFoes, { after, changes });

  async function linkFor(fighter: CombatantState): Promise<Link | undefined> {
    const [actor, foe] = [actorFor(fighter.creature), after.foes[fighter.creature]];
    const placing = { spotIn, stature: foe ? statureOf(foe) : "common" };
    if (!actor)
      return foe && addToken(stage, baseOf(foe), fighter, await foeToken(after, foe, baseOf(foe)), placing);
    const token = actor.token ?? stage.scene?.tokens.find((standing) => standing.actor === actor);
    if (token) {
      wearColors(changes, token, fighter);
      keepInField(changes, token, fighter, spotIn);
      return { actorId: actor.id, tokenId: token.id, sceneId: token.parent?.id ?? null };
    }
    if (stage.scene && !isBattlefield(stage.scene) && stage.scene !== sceneOfPlace(after, fight))
      return { actorId: actor.id, tokenId: null, sceneId: stage.id };
    const own = { _id: foundry.utils.randomID(), actorLink: true };
    return addToken(stage, actor, fighter, own, placing);
  }

  const links: Record<Id, Link> = {};
  for (const [id, fighter] of unstaged) {
    const link = await linkFor(fighter);
    if (link) links[id] = link;
  }
  fitNames(stage.scene, changes);
  return links;
}

/** Whoever the rules have put in another field goes there on the battlefield too. */
export function followMoves(
  { changes }: Writing,
  combat: Combat.Implementation,
  old: Fight,
  fight: Fight,
): void {
  const spotIn = spotsOn(combat.stage, fight, changes);
  for (const [id, fighter] of Object.entries(fight.combatants)) {
    const token = combat.combatants.get(id)?.token;
    if (!token || fighter === old.combatants[id]) continue;
    if (fighter.side !== old.combatants[id]?.side) wearColors(changes, token, fighter);
    keepInField(changes, token, fighter, spotIn);
  }
}

/** Gives a fighter who has lost their token a new one, and stands it in their field. */
export function tieToken(
  changes: ChangeSet,
  combatant: Combatant.Implementation,
  token: TokenDocument,
  fight: Fight,
): void {
  const [fighter, scene] = [fight.combatants[combatant.id ?? ""], token.parent];
  if (!fighter || !scene) return;
  changes.set(combatant, { tokenId: token.id, sceneId: scene.id });
  changes.set(token, { hidden: fighter.hidden });
  keepInField(changes, token, fighter, spotsOn(scene, fight, changes));
}
