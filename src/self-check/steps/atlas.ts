import { chartOf } from "../../apps/atlas/chart.ts";
import { mapSceneFor } from "../../apps/atlas/scene/refresh.ts";
import { atlasWindow } from "../../apps/atlas/window.ts";
import { frameAround, frameOf, Projection } from "../../commands/atlas/frame.ts";
import { storedAt } from "../../commands/engine/change.ts";
import { readCampaign } from "../../commands/stores/campaign.ts";
import { BATTLEFIELD_BACKGROUND } from "../../data/battlefield.ts";
import { boxAround } from "../../data/map-layout.ts";
import { sceneLoaded } from "../../platform/canvas.ts";
import { hexesAround, isSameHex } from "../../rules/campaign/map/geometry.ts";
import { expect, opens, run, type Step } from "../check.ts";
import { onTheRoad } from "./world.ts";

const SCENE_ID = "CurvedSwordCheck";

/** Foundry cannot delete a file, so each picture is only drawn, and the scene shows one that we ship. */
async function insteadOfUpload(_name: string, picture: string): Promise<string> {
  await Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(picture)}` }).decode();
  return BATTLEFIELD_BACKGROUND.src;
}

/** Makes the scene, or refreshes it, to show the hexes this near the party. */
async function aMapScene(radius: number) {
  const at = await onTheRoad();
  const campaign = readCampaign();
  const frame = frameAround(boxAround(hexesAround(at, radius)), false);
  const map = await mapSceneFor(chartOf(campaign), SCENE_ID, "Self-check", frame, insteadOfUpload);
  await run("makeScene", { ...map, places: [{ at, name: "Here", html: "<p>Here.</p>" }] });
  await sceneLoaded();
  const scene = game.scenes.get(SCENE_ID);
  expect(scene && frameOf(scene), "a scene");
  const projection = Projection.of(scene, frame);
  const [token] = scene.tokens;
  expect(
    token && isSameHex(at, projection.hexOfToken(token._source)),
    "the party's token in the party's hex",
  );
  return { scene, centre: projection.pointAt(at) };
}

export const ATLAS_STEPS: Step[] = [
  {
    name: "The atlas",
    async run() {
      await onTheRoad();
      await opens(atlasWindow, "[data-figure=party]");
    },
  },
  {
    name: "A map scene, whose grid matches its picture",
    async run() {
      const { scene, centre } = await aMapScene(2);
      expect(
        scene.tiles.size > 0 && scene.tiles.contents.every(({ locked }) => locked),
        "its picture, as locked tiles",
      );
      expect(scene.notes.contents[0]?.page?.name === "Here", "a note that opens its page");
      const { x, y } = scene.grid.getCenterPoint(centre);
      expect(Math.hypot(x - centre.x, y - centre.y) < 2, "Foundry's grid to lie on the drawn hexes");
      expect(game.user.can("FILES_UPLOAD"), "this user to be allowed to upload a map");
    },
  },
  {
    name: "A wall and a region keep their hex as the scene grows",
    async run() {
      const { scene, centre } = await aMapScene(2);
      const { x, y } = centre;
      const shapes = [{ type: "rectangle" as const, x, y, width: 10, height: 10 }];
      const [wall] = await scene.createEmbeddedDocuments("Wall", [{ c: [x, y, x + 10, y] }]);
      const [region] = await scene.createEmbeddedDocuments("Region", [{ name: "Here", shapes }]);
      expect(wall && region, "a wall and a region");
      const moved = (await aMapScene(4)).centre;
      for (const left of [storedAt(wall, "c.0"), storedAt(region, "shapes.0.x")])
        expect(Math.abs(Number(left) - moved.x) < 2, "each to have moved with its hex");
    },
  },
];
