export const FIGHT_COMMANDS = {};
