// What the system takes for granted of Foundry's canvas and tokens.
import { ChangeSet } from "../../commands/engine/change-set.ts";
import { reversed } from "../../commands/engine/change.ts";
import { write } from "../../commands/engine/write.ts";
import { readCampaign } from "../../commands/stores/campaign.ts";
import { BATTLEFIELD_BACKGROUND } from "../../data/battlefield.ts";
import { packUuid } from "../../data/compendia.ts";
import { sceneLoaded, viewScene } from "../../platform/canvas.ts";
import type { AnyDocument } from "../../platform/documents.ts";
import { backgroundData, backgroundHolders, footingOn, tileUpdate } from "../../platform/scenes.ts";
import { eventually, expect, type Step } from "../check.ts";

const NAME = "Self-check";

/** 1,000 pixels each way, and in view. */
export async function aScene(): Promise<Scene.Implementation> {
  const look = backgroundData(NAME, BATTLEFIELD_BACKGROUND);
  const scene = await Scene.create({
    name: NAME,
    ...look,
    width: 1000,
    height: 1000,
    padding: 0,
    active: false,
  });
  expect(scene, "a scene");
  await viewScene(scene);
  await sceneLoaded();
  return scene;
}

/** Its actor is not linked, and has one weapon from the actor in the sidebar. */
export async function aFoeOn(scene: Scene.Implementation): Promise<TokenDocument.Implementation> {
  const weapon = await fromUuid(packUuid("equipment", "handaxe"));
  expect(weapon instanceof Item, "the Handaxe");
  const base = await Actor.implementation.create({ name: NAME, type: "enemy", items: [weapon.toObject()] });
  expect(base, "an enemy");
  const data = (await base.getTokenDocument({ x: 100, y: 100, actorLink: false })).toObject();
  const [token] = await scene.createEmbeddedDocuments("Token", [{ ...data, ...footingOn(scene) }]);
  expect(token, "its token");
  return token;
}

/** As a command would. */
async function set(...updates: [AnyDocument, Record<string, unknown>][]): Promise<void> {
  const changes = new ChangeSet();
  for (const [document, values] of updates) changes.set(document, values);
  await write(changes.changes);
}

async function reloadsCanvas(change: () => Promise<unknown>): Promise<boolean> {
  let reloaded = false;
  const hook = Hooks.on("canvasTearDown", () => void (reloaded = true));
  await change();
  await sceneLoaded();
  Hooks.off("canvasTearDown", hook);
  return reloaded;
}

export const CANVAS_STEPS: Step[] = [
  {
    name: "A token is put past a wall, and past a scene's old edge",
    async run() {
      const scene = await aScene();
      const token = await aFoeOn(scene);
      await scene.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 1000] }]);
      await set([token, { x: 800 }]);
      expect(token._source.x === 800, "a displaced token to pass the wall");
      await token.update({ x: 100 });
      const stopped = Number(token._source.x) !== 100;
      await set([token, { x: 1500 }], [scene, { width: 2000 }]);
      expect(Number(token._source.x) === 1500, "it to reach the new part of the scene");
      return `a plain move ${stopped ? "stops at" : "also passes"} the wall`;
    },
  },
  {
    name: "A tile gets a new picture without loading the scene again",
    async run() {
      const scene = await aScene();
      const { src } = BATTLEFIELD_BACKGROUND;
      const data = { x: 200, y: 200, width: 200, height: 200, locked: true, texture: { src, anchorX: 0 } };
      const [tile] = await scene.createEmbeddedDocuments("Tile", [data]);
      const [holder] = backgroundHolders(scene);
      expect(tile && holder, "a tile and a background");
      const update = tileUpdate({ ...data, texture: { src: `${src}?v=1` } });
      const reloaded = await reloadsCanvas(() => set([tile, update]));
      expect(tile.texture.anchorX === 0.5, "it to be anchored by its center");
      expect(!reloaded && tile.texture.src === `${src}?v=1`, "only the tile to change");
      const byBackground = await reloadsCanvas(() => set([holder, { "background.src": `${src}?v=2` }]));
      return `a new background ${byBackground ? "loads it again" : "does not either"}`;
    },
  },
  {
    name: "A scene is shown while another is loading",
    async run() {
      const [first, second] = [await aScene(), await aScene()];
      const viewing = first.view();
      await eventually(() => canvas.loading || first.isView, "the first to begin loading");
      const busy = canvas.loading;
      await Promise.all([viewing, viewScene(second)]);
      expect(second.isView, "the second to be in view");
      return busy ? "it waited its turn" : "the first loaded too fast to tell";
    },
  },
  {
    name: "A token takes its actor's new name, and its sheet goes with it",
    async run() {
      const token = await aFoeOn(await aScene());
      await token.actor?.update({ name: "Renamed" });
      await eventually(() => token.name === "Renamed", "the new name");
      const sheet = token.actor?.sheet;
      expect(sheet instanceof foundry.applications.api.ApplicationV2, "a sheet");
      await sheet.render({ force: true });
      await token.delete();
      await eventually(() => !sheet.rendered, "it to close");
    },
  },
  {
    name: "An unlinked foe is read afresh when its item, its token or its base changes",
    async run() {
      const token = await aFoeOn(await aScene());
      const who = token.actor?.ref ?? "";
      const foe = () => readCampaign([who]).foes[who];
      expect(foe(), "a foe");
      await token.actor?.items.contents[0]?.update({ name: "Cleaver" });
      expect(foe()?.items[0]?.name === "Cleaver", "the item's new name");
      await token.update({ name: "Butcher" });
      expect(foe()?.name === "Butcher", "the token's new name");
      await game.actors.get(token.actorId ?? "")?.update({ system: { bounty: 7 } });
      expect(foe()?.bounty === 7, "the base's new bounty");
    },
  },
  {
    name: "An unlinked foe's inherited item is deleted, and made again under its id",
    async run() {
      const token = await aFoeOn(await aScene());
      const [item] = token.actor?.items ?? [];
      expect(item?.id, "an inherited item");
      const changes = new ChangeSet();
      changes.delete(item);
      expect(await write(changes.changes), "it to go");
      await write(reversed(changes.changes));
      expect(token.actor?.items.has(item.id), "it to come back, as it must on an undo");
    },
  },
];
