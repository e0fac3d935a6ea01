import { DEALING_COMMANDS } from "./dealing.ts";
import { EDITING_COMMANDS } from "./editing.ts";
import { HOUSE_RULE_COMMANDS } from "./house-rules.ts";

export const TRADE_COMMANDS = { ...DEALING_COMMANDS, ...EDITING_COMMANDS, ...HOUSE_RULE_COMMANDS };
