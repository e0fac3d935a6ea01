import * as v from "valibot";
import type { Attempt } from "../data/card.ts";
import { wholeNumber } from "../rules/core/arguments.ts";
import { momentOf, partsMoved, USUAL_PARTS } from "../rules/day/moment.ts";
import { rollsByHand } from "../rules/replay/own-dice.ts";
import { rerollOf, type Replay } from "../rules/replay/replay.ts";
import { REROLL_WAYS } from "../rules/replay/rerolls.ts";
import { firstTriesIn, isVerdict, rollsIn, rulingsIn } from "../rules/replay/verdicts.ts";
import { commandFor } from "./adapter.ts";
import { cardById, type CardMessage } from "./card-record.ts";
import { DocumentId, id } from "./definitions/args.ts";
import type { Definition } from "./definitions/command.ts";
import { DEFINITIONS, type Definitions } from "./definitions/table.ts";
import { ChangeSet } from "./engine/change-set.ts";
import { entryFor, logOwnerOf, type Replayable } from "./engine/log.ts";
import { failure, type Call, type Command, type Failure, type Plan } from "./engine/request.ts";
import { mayWrite } from "./engine/write.ts";
import { owns } from "./permissions.ts";
import { readCampaign } from "./stores/campaign.ts";
import { markingUndone, undoing, withdrawing } from "./undo.ts";
import { isFromFormat1 } from "./upgrade/old-log.ts";

type Played = Omit<Replayable, "offers">;

const CardArgs = v.object({ id: DocumentId });
const RerollArgs = v.object({
  id: DocumentId,
  who: id,
  nth: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  way: v.picklist(REROLL_WAYS),
});
const VerdictArgs = v.object({
  id: DocumentId,
  nth: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  passed: v.boolean(),
});

function originalOf(name: string): Command | undefined {
  return Object.hasOwn(DEFINITIONS, name)
    ? commandFor(DEFINITIONS[name as keyof Definitions] as Definition)
    : undefined;
}

/** Plays a command again as whoever sent it, for the same audience, and marks its first card as undone. */
async function playAgain(id: string, played: Played, replay: Replay, call: Call): Promise<Plan | Failure> {
  const [entry, card, original] = [entryFor(id), cardById(id), originalOf(played.command)];
  // An old card may name a command, or hold arguments, that this version does not know.
  if (!original || !v.is(original.args, played.args)) return failure({ reason: "noReroll" });
  if (entry && isFromFormat1(entry)) return failure({ reason: "beforeUpgrade" });
  // A player can write their own log and cards, so it is played as them, and may do no more than they could.
  const logOwner = entry && logOwnerOf(entry);
  const sender = logOwner ?? game.users.get(played.user) ?? call.sender;
  const replan = (overruled: boolean) =>
    original.plan(v.parse(original.args, played.args), {
      ...call,
      sender,
      command: played.command,
      focus: played.focus ?? call.focus,
      overruled,
      audience: card
        ? { whisper: [...card.whisper].map(String), blind: card.blind, ...card.system.meant }
        : call.audience,
      replay,
      byHand: rollsByHand(card?.system.events ?? []),
    });
  let plan = await replan(played.overruled && sender.isGM);
  // Only if refused, since overruling also lifts limits such as one test a day.
  if (!plan.ok && plan.overrulable && call.overruled) plan = await replan(true);
  if (!plan.ok) return plan;
  if (logOwner && !plan.changes.every((change) => mayWrite(logOwner, change)))
    return failure({ reason: "notAllowed" });

  // Nothing on a held card has happened, so there is nothing to show as undone.
  if (card?.system.held) {
    const clearing = new ChangeSet();
    clearing.delete(card);
    return { ...plan, changes: [...plan.changes, ...clearing.changes] };
  }
  const why = call.command === "reroll" ? "rerolled" : "overruled";
  const marking = entry ? markingUndone(entry, why) : withdrawing(id, why);
  return { ...plan, changes: [...plan.changes, ...marking] };
}

async function reroll(
  { id, who, nth, way }: v.InferOutput<typeof RerollArgs>,
  call: Call,
): Promise<Plan | Failure> {
  if (!call.sender.isGM && (!owns(call.sender, who) || game.messages.get(id)?.blind))
    return failure({ reason: "notAllowed" });

  const entry = entryFor(id);
  const played = entry?.replayable;
  const offered = played?.offers.find(
    (offer) => offer.who === who && offer.nth === nth && offer.ways.includes(way),
  );
  if (!entry || !played || !offered) return failure({ reason: "noReroll" });
  if (!Array.isArray(undoing(entry))) return failure({ reason: "rerollTooLate" });

  const events = cardById(id)?.system.events ?? [];
  return playAgain(id, played, rerollOf(played, entry.faces, events, offered, way), call);
}

/** A card's command, from the log if it changed anything, and otherwise from the card. */
function playedOn(
  id: string,
  { system, author }: CardMessage,
  call: Call,
): (Played & { faces: number[] }) | Failure {
  const entry = entryFor(id);
  if (entry?.replayable) {
    const undone = undoing(entry);
    return Array.isArray(undone) ? { ...entry.replayable, faces: entry.faces } : undone;
  }
  if (system.attempt.faces === undefined) return failure({ reason: "undoTooOld" });
  const { moment, ...attempt } = system.attempt as Attempt;
  const now = momentOf(readCampaign([], attempt.focus));
  // At another moment, the same dice could bring something else.
  if (partsMoved(moment, now, USUAL_PARTS).length > 0 && !call.overruled)
    return failure({ reason: "rolledEarlier" }, true);
  const turned = rulingsIn(system.events);
  return { ...attempt, command: system.command, user: author?.id ?? "", steps: [], made: [], turned };
}

/** The GM overrules a verdict, or with no verdict applies a blind roll. The dice stay the same. */
async function replayForGM(
  id: string,
  call: Call,
  verdict?: { nth: number; passed: boolean },
): Promise<Plan | Failure> {
  if (!call.sender.isGM) return failure({ reason: "notAllowed" });
  const card = cardById(id);
  if (!card || card.system.undone || !(verdict ?? card.system.held)) return failure({ reason: "cardSpent" });
  const played = playedOn(id, card, call);
  if ("ok" in played) return played;

  const turned = { ...played.turned };
  if (verdict) {
    const roll = rollsIn(card.system.events)[verdict.nth];
    if (!roll) return failure({ reason: "cardSpent" });
    turned[roll] = verdict.passed;
  }
  const retake = { faces: played.faces, rolls: played.rolls, from: Infinity, through: Infinity };
  const held = card.system.held && verdict !== undefined;
  const firstTries = firstTriesIn(card.system.events.filter(isVerdict).slice(0, verdict && verdict.nth + 1));
  return playAgain(id, played, { ...played, turned, retake, firstTries, held }, call);
}

/** The commands that take a card's command back and play it again, all in one write. */
export const REPLAY_COMMANDS = {
  reroll: {
    args: RerollArgs,
    scope({ id }) {
      const played = entryFor(id)?.replayable;
      return played && originalOf(played.command)?.scope(played.args) === "shared" ? "shared" : "own";
    },
    plan: reroll,
  } satisfies Command<typeof RerollArgs>,
  turnVerdict: {
    args: VerdictArgs,
    scope: () => "shared",
    plan: ({ id, ...verdict }, call) => replayForGM(id, call, verdict),
  } satisfies Command<typeof VerdictArgs>,
  applyBlind: {
    args: CardArgs,
    scope: () => "shared",
    plan: ({ id }, call) => replayForGM(id, call),
  } satisfies Command<typeof CardArgs>,
};
