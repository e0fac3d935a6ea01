import { api } from "./api.ts";
import { registerApps } from "./apps/register.ts";
import { serve } from "./commands/engine/relay.ts";
import { COMMANDS } from "./commands/table.ts";
import { registerModels } from "./data/models.ts";
import { SwordActor } from "./documents/actor.ts";
import { SwordItem } from "./documents/item.ts";
import { protectNewerData } from "./documents/newer-format.ts";
import { registerRuleSettings } from "./platform/settings.ts";

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  CONFIG.Actor.documentClass = SwordActor;
  CONFIG.Item.documentClass = SwordItem;
  registerModels();
  protectNewerData();
  registerRuleSettings();
  registerApps();
});

Hooks.once("ready", () => {
  serve(COMMANDS);
});
