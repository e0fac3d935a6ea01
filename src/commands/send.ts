import type * as v from "valibot";
import { chosenAudience } from "../platform/audience.ts";
import { checked } from "../rules/arguments.ts";
import type { Command } from "./engine/command.ts";
import { relay } from "./engine/relay.ts";
import { failure, type Result } from "./engine/request.ts";
import { COMMANDS } from "./table.ts";

export type CommandName = keyof typeof COMMANDS;

export type ArgsOf<Name extends CommandName> = v.InferInput<(typeof COMMANDS)[Name]["args"]>;

const underway = new Map<string, Promise<Result>>();

/** Requests that a lost GM may have finished after all. Trying again reuses the id, so it counts once. */
const inDoubt = new Map<string, string>();

async function sendAnew(name: CommandName, args: unknown, overruled: boolean, key: string): Promise<Result> {
  const command: Command = COMMANDS[name];
  const parsed = checked(name, command.args, args);
  if (!Hooks.call("curvedSword.preCommand", name, parsed)) return failure({ reason: "vetoed" });
  const id = inDoubt.get(key) ?? foundry.utils.randomID();
  const result = await relay(command, parsed, {
    id,
    command: name,
    args,
    overruled,
    audience: chosenAudience(),
  });
  if (result.ok) {
    inDoubt.delete(key);
    Hooks.callAll("curvedSword.command", name, parsed, result);
  } else if (result.refusal.reason === "gmLost") {
    inDoubt.set(key, id);
  }
  return result;
}

/** The one way to act on the game. Sending the same thing again while it is under way does not repeat it. */
export function send<Name extends CommandName>(
  name: Name,
  args: ArgsOf<Name>,
  { overruled = false } = {},
): Promise<Result> {
  if (!Object.hasOwn(COMMANDS, name)) throw new TypeError(`There is no command named "${name}".`);
  const key = JSON.stringify([name, args]);
  const result =
    underway.get(key) ?? sendAnew(name, args, overruled, key).finally(() => underway.delete(key));
  underway.set(key, result);
  return result;
}
