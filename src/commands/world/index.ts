export const WORLD_COMMANDS = {};
