import { frameAround, frameOf, Projection } from "../../commands/atlas/frame.ts";
import { storedAt } from "../../commands/engine/change.ts";
import { readCampaign } from "../../commands/stores/campaign.ts";
import { boxAround } from "../../data/map-layout.ts";
import { backgroundHolders } from "../../platform/scenes.ts";
import { chartOf } from "../../apps/atlas/chart.ts";
import { inSceneQueue, mapSceneFor } from "../../apps/atlas/scene/refresh.ts";
import { atlasWindow } from "../../apps/atlas/window.ts";
import { hexesAround, isSameHex } from "../../rules/world/geometry.ts";
import { expect, opens, run, type Step } from "../check.ts";
import { onTheRoad } from "./world.ts";

const SCENE_ID = "CurvedSwordCheck";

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
      await onTheRoad();
      const { atlas } = readCampaign();
      const { at } = atlas;
      expect(at, "the party to be on the map");
      const frame = frameAround(boxAround(hexesAround(at, 2)), false);
      await inSceneQueue(async () =>
        run("makeScene", await mapSceneFor(chartOf(atlas), SCENE_ID, "Self-check", frame)),
      );
      const scene = game.scenes.get(SCENE_ID);
      expect(scene && frameOf(scene), "a scene");
      expect(
        backgroundHolders(scene).some((holder) => storedAt(holder, "background.src")),
        "its picture",
      );
      const [token] = scene.tokens;
      const projection = Projection.of(scene, frame);
      expect(token && isSameHex(at, projection.hexOfToken(token)), "the party's token in the party's hex");
      const drawn = projection.pointAt(at);
      const { x, y } = scene.grid.getCenterPoint(drawn);
      expect(Math.hypot(x - drawn.x, y - drawn.y) < 2, "Foundry's grid to lie on the drawn hexes");
    },
  },
];
