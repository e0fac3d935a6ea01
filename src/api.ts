import { send } from "./commands/send.ts";
import * as rules from "./rules/index.ts";

/** `game.system.api` */
export const api = { ...rules, run: send };

export type CurvedSwordAPI = typeof api;
