import { api } from "./api.ts";
import { watchMoments } from "./apps/moment-seen.ts";
import { registerApps } from "./apps/register.ts";
import { upgradeImports } from "./commands/engine/execute.ts";
import { keepTime } from "./apps/world/world-time.ts";
import { serve } from "./commands/engine/relay.ts";
import { loadCommands } from "./commands/load.ts";
import { registerModels } from "./data/models.ts";
import { SwordActor } from "./documents/actor.ts";
import { SwordItem } from "./documents/item.ts";
import { protectNewerData } from "./documents/newer-format.ts";
import { protectOlderData } from "./documents/older-format.ts";
import { registerRuleSettings } from "./platform/settings.ts";

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  CONFIG.Actor.documentClass = SwordActor;
  CONFIG.Item.documentClass = SwordItem;
  registerModels();
  protectNewerData();
  protectOlderData();
  upgradeImports();
  registerRuleSettings();
  registerApps();
  watchMoments();
});

Hooks.once("ready", () => {
  serve(loadCommands, keepTime);
});
