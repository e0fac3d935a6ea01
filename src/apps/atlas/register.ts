import { frameOf } from "../../commands/atlas/frame.ts";
import { isRunner } from "../../commands/engine/tabs.ts";
import { watchCampaign } from "../base/campaign-watch.ts";
import { registerShortcut } from "../base/keys.ts";
import { openAtlas, toggleAtlas } from "./open.ts";
import { returnToMap, travelByToken } from "./scene/party.ts";

function refreshMapScenes(): void {
  if (!isRunner() || !game.scenes.some((scene) => !!frameOf(scene))) return;
  void import("./scene/refresh.ts").then(({ keepScenesCurrent }) => keepScenesCurrent());
}

export function registerAtlas(): void {
  registerShortcut("atlas", { name: "CS.Atlas.Key.name", editable: [{ key: "KeyM" }] }, toggleAtlas);
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.curvedSwordAtlas = {
      name: "curvedSwordAtlas",
      title: "CS.Atlas.title",
      icon: "fa-solid fa-map",
      order: Object.keys(tokens.tools).length,
      button: true,
      visible: true,
      onChange: () => void openAtlas(),
    };
  });
  Hooks.on("preMoveToken", travelByToken);
  Hooks.on("createChatMessage", returnToMap);
  watchCampaign(refreshMapScenes);
  // The map's tiles give way to a background of the GM's own. On v14 that belongs to a Level.
  for (const hook of ["updateScene", "updateLevel" as "updateScene"] as const)
    Hooks.on(hook, (_document, changed) => "background" in changed && refreshMapScenes());
}
