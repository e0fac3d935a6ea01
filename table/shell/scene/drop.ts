import { asData, type Data } from "../../common/data.ts";
import { TextEditor } from "../../foundry/applications/text-editor.ts";
import { game } from "../../foundry/core/game.ts";
import { Hooks } from "../../foundry/core/hooks.ts";
import { Actor } from "../../foundry/documents/actor.ts";
import type { Point } from "../../foundry/documents/grid.ts";
import type { Scene } from "../../foundry/documents/scene.ts";
import type { TokenDocument } from "../../foundry/documents/token.ts";
import { fromUuid } from "../../foundry/documents/uuid.ts";
import { scenePoint, snapped } from "./geometry.ts";

/** As in Foundry, every drop from a pack imports a fresh copy of the actor. */
async function placeActor(scene: Scene, dropped: Actor, point: Point): Promise<void> {
  if (!game.user.can("TOKEN_CREATE")) throw new Error("Only a GM can place tokens.");
  const pack = game.packs.get(dropped.pack);
  const actor = pack ? await game.actors.importFromCompendium(pack, dropped.id) : dropped;
  if (!actor) return;
  const token = (await actor.getTokenDocument({}, { parent: scene })) as TokenDocument;
  const data: Data = { ...token.toObject(), ...snapped(scene, point, token) };
  if (asData(actor._source.prototypeToken).appendNumber && !token.actorLink) {
    data.name = `${token.name} (${scene.tokens.filter(({ actorId }) => actorId === actor.id).length + 1})`;
  }
  await scene.createEmbeddedDocuments("Token", [data]);
}

export async function dropOnScene(scene: Scene, event: DragEvent): Promise<void> {
  const data = Object.assign(TextEditor.getDragEventData(event), scenePoint(scene, event));
  if (!data.type || !Hooks.call("dropCanvasData", Reflect.get(globalThis, "canvas"), data, event)) return;
  const dropped = await fromUuid(String(data.uuid));
  if (dropped instanceof Actor) await placeActor(scene, dropped, data);
}
