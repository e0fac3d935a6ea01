import { mapValues, pick } from "es-toolkit";
import { commandFor } from "./adapter.ts";
import type { Definition } from "./definitions/command.ts";
import { DEFINITIONS, type Definitions } from "./definitions/table.ts";
import type { Command } from "./engine/request.ts";
import { REPLAY_COMMANDS } from "./replay.ts";
import { undo } from "./undo.ts";

const PLAYS = mapValues(DEFINITIONS, (definition) => ({
  ...commandFor(definition as Definition),
  ...pick(definition as Definition, ["inViewedFight"]),
})) as {
  [Name in keyof Definitions]: Command<Definitions[Name]["args"]>;
};

/** Every game action, by name. Undo and the replays act on the log, so they have no rule to define them. */
export const COMMANDS = { ...PLAYS, undo, ...REPLAY_COMMANDS };
