import { frameOf } from "../../../commands/atlas/frame.ts";
import { isRunner } from "../../../commands/engine/tabs.ts";
import { tellsOf } from "../../cards/told.ts";

/** Once a fight on the road is over, brings everyone back to a map scene that shows the party, if there is one. */
export function returnToMap(message: ChatMessage.Implementation): void {
  if (!tellsOf(message, "backOnTheRoad") || !isRunner()) return;
  const maps = game.scenes.filter(
    (scene) =>
      !!frameOf(scene) && scene.tokens.some(({ actor, hidden }) => actor?.type === "party" && !hidden),
  );
  void (maps.find((scene) => frameOf(scene)?.grows) ?? maps[0])?.activate();
}
