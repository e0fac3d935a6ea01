import { use } from "./apps/character/hotbar.ts";
import { selfCheck } from "./apps/settings/self-check-window.ts";
import { send } from "./commands/send.ts";
import * as rules from "./rules/index.ts";

/** `game.system.api`. What it promises is in `public-api.ts`. */
export const api = { ...rules, run: send, use, selfCheck };
