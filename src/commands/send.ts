import { isEqual, Mutex, once, pick } from "es-toolkit";
import type * as v from "valibot";
import { chosenAudience } from "../platform/audience.ts";
import { notify } from "../platform/notify.ts";
import { t } from "../platform/words.ts";
import { fightIn, focusedOn, type Focus } from "../rules/campaign/campaign.ts";
import { focusFor } from "../rules/campaign/focus.ts";
import { checked } from "../rules/core/arguments.ts";
import type { EventOf, GameEvent } from "../rules/core/events.ts";
import { momentOf, partsMoved, type Moment } from "../rules/day/moment.ts";
import { namesFor } from "./definitions/command.ts";
import { outcomeOf } from "./engine/execute.ts";
import { relay } from "./engine/relay.ts";
import { failure, type Command, type Request, type Result } from "./engine/request.ts";
import { knownCampaign } from "./known.ts";
import { loadCommands } from "./load.ts";
import type { COMMANDS } from "./table.ts";

export type CommandName = keyof typeof COMMANDS;

export type ArgsOf<Name extends CommandName> = v.InferInput<(typeof COMMANDS)[Name]["args"]>;

const line = new Mutex();

/**
 * A sender's commands are carried out in the order sent, even those that run in different tabs. Only one that
 * waits for someone else's dice lets the next go first.
 */
async function inOrder(command: Command, args: unknown, request: Request): Promise<Result> {
  await line.acquire();
  const release = once(() => line.release());
  return relay(command, args, request, (user) => {
    if (user === game.user.id) return;
    release();
    notify(t("OwnDice.waiting", { user: game.users.get(user)?.name }), "info");
  }).finally(release);
}

/** The moment that this tab's user can see. */
export function currentMoment(): Moment {
  return momentOf(knownCampaign());
}

/** What a command is about. If it names someone of another party or fight, that one's moment is the one to count. */
function contextOf(command: Command, args: unknown, seen: Moment): { focus: Focus; moment: Moment } {
  const own = focusedOn(knownCampaign(), { fight: seen.fight });
  const focus = focusFor(own, namesFor(command, args, seen.fight), { party: own.focus.party });
  // A fight that has closed since is not swapped for another, so that the command is refused as stale.
  if (seen.fight && !fightIn(own)) return { focus, moment: seen };
  if (isEqual(focus, own.focus)) return { focus, moment: seen };
  const theirs = momentOf(focusedOn(own, focus));
  return { focus, moment: { ...seen, ...pick(theirs, partsMoved(momentOf(own), theirs)) } };
}

/** The last request that got no answer. It may still be carried out. */
let unanswered: Request | undefined;

/** The same press again, while nothing has come of the first, is the same request. So it cannot count twice. */
function idFor(press: Omit<Request, "id">): string {
  const lost = unanswered;
  if (!lost || outcomeOf(lost.id) || !isEqual(lost, { ...press, id: lost.id }))
    return foundry.utils.randomID();
  unanswered = undefined;
  return lost.id;
}

/** The first event of a type, if the command was carried out and had one. */
export function eventIn<Type extends GameEvent["type"]>(
  result: Result,
  type: Type,
): EventOf<Type> | undefined {
  return result.ok ? result.events.find((event): event is EventOf<Type> => event.type === type) : undefined;
}

/** It has been put to whoever decides for the party, and has not happened. */
export function isOnlyProposed(result: Result): boolean {
  return eventIn(result, "proposed") !== undefined;
}

/** The one way to act on the game. Each call is one press, and counts unless its moment has passed. */
export async function send<Name extends CommandName>(
  name: Name,
  args: ArgsOf<Name>,
  { overruled = false, moment = currentMoment() } = {},
): Promise<Result> {
  // A copy, since it may wait while the caller changes its own.
  const given = foundry.utils.deepClone(args);
  const audience = chosenAudience();
  const { COMMANDS } = await loadCommands();
  if (!Object.hasOwn(COMMANDS, name)) throw new TypeError(`There is no command named "${name}".`);
  const command: Command = COMMANDS[name];
  const parsed = checked(name, command.args, given);
  if (!Hooks.call("curvedSword.preCommand", name, parsed)) return failure({ reason: "vetoed" });
  const press = { command: name, args: given, overruled, audience, ...contextOf(command, parsed, moment) };
  const request = { ...press, id: idFor(press) };
  const result = await inOrder(command, parsed, request);
  if (!result.ok && result.refusal.reason === "gmLost") unanswered = request;
  if (result.ok && !isOnlyProposed(result)) Hooks.callAll("curvedSword.command", name, parsed, result);
  return result;
}
