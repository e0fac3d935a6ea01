import { isEqual, Mutex, pick } from "es-toolkit";
import * as v from "valibot";
import { isWorldNewer } from "../../documents/newer-format.ts";
import { isWorldOlder } from "../../documents/older-format.ts";
import { t } from "../../platform/words.ts";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import { momentOf } from "../../rules/day/moment.ts";
import { cardById } from "../card-record.ts";
import { stalePart } from "../definitions/command.ts";
import { senderOf, toldOn } from "../known.ts";
import { Tray } from "../own-dice/asking.ts";
import { DiceWanted } from "../own-dice/wanted.ts";
import { readCampaign } from "../stores/campaign.ts";
import { overlap, pathsTouchedBy } from "./change.ts";
import { commit } from "./commit.ts";
import { entryFor, readLog } from "./log.ts";
import { isAuthorized, recover, unfinished } from "./recover.ts";
import { failure, type Call, type Command, type Failure, type Plan, type Result } from "./request.ts";
import { isRunner, thisTab } from "./tabs.ts";
import { isByCommand, mayWrite, write } from "./write.ts";

const queue = new Mutex();

/** Only the tab that runs commands writes to a world in an older format. */
async function prepareWorld(): Promise<void> {
  if (isWorldNewer() || (isWorldOlder() && !isRunner())) return;
  await recover();
  if (isWorldOlder() && isRunner()) await (await import("../upgrade/run.ts")).upgradeWorld();
}

/** Runs one job at a time, in the order asked, each on a world with nothing half done. */
export async function inQueue<Value>(job: () => Promise<Value>): Promise<Value> {
  await queue.acquire();
  try {
    await prepareWorld();
    return await job();
  } finally {
    queue.release();
  }
}

/** A file or a compendium may bring a document in an older format at any time. */
export function upgradeImports(): void {
  const check = (options: object): void => {
    if (!isByCommand(options) && isRunner() && isWorldOlder()) void inQueue(() => Promise.resolve());
  };
  for (const name of ["Actor", "Combat", "JournalEntry"] as const) {
    Hooks.on(`create${name}`, (_document: unknown, options: object) => check(options));
    Hooks.on(`update${name}`, (_document: unknown, _changed: unknown, options: object) => check(options));
  }
}

/** The result of a request that has been carried out, by whichever tab. */
export function outcomeOf(id: string, sender: User.Implementation = game.user): Result | undefined {
  const [entry, card] = [entryFor(id), cardById(id)];
  const done = entry ? entry.status !== "pending" : card !== undefined;
  if (!done) return undefined;
  if (entry?.prepared) return { ok: true, id, events: entry.prepared.events };
  return { ok: true, id, events: card && !card.system.held ? toldOn(card, sender).events : [] };
}

function lastOrder(): number {
  return readLog().filter(isAuthorized).at(-1)?.order ?? 0;
}

function isPossibleHere({ changes }: Plan): boolean {
  const halfDone = unfinished()
    .filter(isAuthorized)
    .flatMap((entry) => entry.changes.flatMap(pathsTouchedBy));
  return (
    changes.every((change) => mayWrite(game.user, change)) &&
    !overlap(halfDone, changes.flatMap(pathsTouchedBy))
  );
}

/** Refuses a command if what it depends on has moved since its sender looked, and says who moved it. */
function whyStale({ depends = [] }: Command, call: Call, campaign: Campaign): Failure | undefined {
  const moved = stalePart({ depends }, call.moment, senderOf(call.sender), campaign);
  if (!moved) return undefined;
  // The last action to begin at the sender's moment is the one that ended it.
  const mover = readLog().findLast(({ moment }) => moment?.[moved] === call.moment[moved]);
  const echo =
    mover?.user === call.sender.id && mover.command === call.command && isEqual(mover.args, call.args);
  const user = game.users.get(mover?.user ?? "")?.name ?? t("Log.someone");
  return failure({ reason: "movedOn", moved, user, echo });
}

async function planAndWrite(command: Command, args: unknown, call: Call): Promise<Result> {
  const { id, sender } = call;
  const earlier = outcomeOf(id, sender);
  if (earlier) return earlier;
  if (isWorldOlder()) return failure({ reason: "olderFormat" });
  // What is left of a first try could not be rolled back yet.
  if (entryFor(id)) return failure({ reason: "writeFailed" });
  const campaign = readCampaign([], call.focus);
  const stale = whyStale(command, call, campaign);
  if (stale) return stale;
  const order = lastOrder() + 1;
  const plan = await command.plan(args, call);
  if (!plan.ok) return plan;
  const { changes, premises, basis, faces, card, replayable, prepared } = plan;
  const success = (): Result => outcomeOf(id, sender) ?? { ok: true, id, events: [] };
  if (changes.length === 0 && !replayable)
    return (await write(card)) ? success() : failure({ reason: "writeFailed" });
  if (!isPossibleHere(plan)) return failure({ reason: game.user.isGM ? "writeFailed" : "needsGM" });
  const record = {
    id,
    order,
    command: call.command,
    args,
    user: sender.id ?? "",
    tab: thisTab.id,
    faces,
    replayable,
    prepared,
    changes,
    premises,
    basis,
    focus: campaign.focus,
    moment: momentOf(campaign),
  };
  if (await commit(record, card)) return success();
  const numberTaken = readLog().some((entry) => entry.order === order && entry.tab !== thisTab.id);
  if (!numberTaken) return failure({ reason: "writeFailed" });
  await recover();
  return planAndWrite(command, args, call);
}

/** Hears that a command has left the queue, to wait for this user's dice. */
export type OnWait = (user: string) => void;

/** It waits for dice outside the queue, and is then checked and planned afresh. */
async function withOwnDice(command: Command, args: unknown, call: Call, onWait: OnWait): Promise<Result> {
  const tray = new Tray(call);
  let result: Result | undefined;
  try {
    while (!result) {
      try {
        result = await inQueue(() => planAndWrite(command, args, { ...call, kept: tray.kept }));
      } catch (error) {
        if (!(error instanceof DiceWanted)) throw error;
        onWait(error.wanted.user.id ?? "");
        await tray.fill(error.wanted);
      }
    }
    return result;
  } finally {
    tray.settle(result?.ok ?? false);
  }
}

/** Runs a command in this tab. */
export async function execute(command: Command, call: Call, onWait: OnWait): Promise<Result> {
  const parsed = v.safeParse(command.args, call.args);
  if (!parsed.success) return failure({ reason: "badRequest", detail: v.summarize(parsed.issues) });
  if (isWorldNewer()) return failure({ reason: "newerFormat" });
  try {
    const overruled = call.overruled && call.sender.isGM;
    // Only a re-roll may ask for a replay, so nothing else that came with the request is passed on.
    const trusted = {
      ...pick(call, ["id", "command", "args", "audience", "focus", "moment", "sender"]),
      overruled,
    };
    return await withOwnDice(command, parsed.output, trusted, onWait);
  } catch (error) {
    console.error(error);
    return failure({ reason: "crashed", detail: String(error) });
  }
}
