import { CHARACTER_COMMANDS } from "./character/index.ts";
import { FIGHT_COMMANDS } from "./fight/index.ts";
import { ITEM_COMMANDS } from "./items/index.ts";
import { TRADE_COMMANDS } from "./trade/index.ts";
import { undo } from "./undo.ts";
import { WORLD_COMMANDS } from "./world/index.ts";

/** Every game action, by name. */
export const COMMANDS = {
  ...ITEM_COMMANDS,
  ...CHARACTER_COMMANDS,
  ...FIGHT_COMMANDS,
  ...WORLD_COMMANDS,
  ...TRADE_COMMANDS,
  undo,
};
