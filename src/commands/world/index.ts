import { MAP_COMMANDS } from "./editing.ts";
import { NOTE_COMMANDS } from "./notes.ts";
import { TRAVEL_COMMANDS } from "./travel.ts";

export const WORLD_COMMANDS = { ...TRAVEL_COMMANDS, ...MAP_COMMANDS, ...NOTE_COMMANDS };
