import { difference, isEqual, union, xor } from "es-toolkit";
import type { Campaign } from "../../rules/campaign/campaign.ts";
import type { GameEvent, Refusal } from "../../rules/core/events.ts";
import type { Basis, RuleContext } from "../../rules/core/play.ts";
import { playRecorded, type Recording, type Replay } from "../../rules/replay/replay.ts";
import { readersOf, type Audience } from "../../rules/secrets/audience.ts";
import { refusalFor } from "../../rules/secrets/refusals.ts";
import { revealsBlindRoll, type Context, type Definition, type Scope, type Sender } from "./command.ts";
import { carryingOut, isProposal, proposing } from "./proposing.ts";

/** One sending of a command. */
export interface Sending extends RuleContext, Context {
  /** The command's name, which a proposal keeps. */
  command?: string;
  /** Whom the sender's roll mode asks for. */
  audience: Audience;
  gms: string[];
  replay?: Replay | undefined;
}

export interface Accepted {
  after: Campaign;
  events: GameEvent[];
  basis: Basis[];
  faces: number[];
  rolls: string[];
  recording?: Recording;
  /** Whom its card is meant for. */
  audience: Audience;
  /** A player rolled it blind, so whatever it changes must wait for the GM. */
  blind: boolean;
  /** It was not carried out, but put to whoever decides. */
  proposed: boolean;
  refused?: never;
}

export interface Declined {
  refused: Refusal | { reason: "notAllowed" };
  overrulable: boolean;
}

export function scopeOf({ scope = "shared" }: Definition, args: unknown, campaign: () => Campaign): Scope {
  return typeof scope === "function" ? scope(args, campaign()) : scope;
}

export function isAllowed({ may }: Definition, args: unknown, sender: Sender, campaign: Campaign): boolean {
  return sender.isGM || may(sender, args, campaign);
}

const EVERYONE: Audience = { whisper: [], blind: false };

/** `readers` are those of the sender's roll mode, narrowed to those of any roll that the action follows from. */
function audienceFor(
  { card = "asked" }: Definition,
  events: GameEvent[],
  readers: string[],
  { audience, sender, gms }: Sending,
): Audience {
  // A card with nothing to tell is there only for its Undo.
  if (events.length === 0) return { whisper: union(gms, [sender.id]), blind: false };
  const choice = typeof card === "function" ? card(events, sender) : card;
  if (choice === "gm") return { whisper: gms, blind: true };
  // A GM who chooses for a player reads what came of it, as Foundry shows every message to its author.
  if (xor(readers, readersOf(audience, sender.id)).length > 0)
    return { whisper: readers, blind: !sender.isGM && !readers.includes(sender.id) };
  return choice === "asked" ? audience : EVERYONE;
}

/** Checks the sender's rights, plays the rule and chooses the card's audience. It writes nothing. */
export function playCommand(
  definition: Definition,
  args: unknown,
  before: Campaign,
  sending: Sending,
): Accepted | Declined {
  const { sender, audience, replay, dice, newId, overruled } = sending;
  if (!isAllowed(definition, args, sender, before))
    return { refused: { reason: "notAllowed" }, overrulable: false };

  // What is played again was decided at the time, whoever decides now.
  const proposed = !replay && isProposal(definition, args, before, sending);
  const rule = (proposed ? proposing : carryingOut)(definition, sending);
  const outcome = playRecorded(
    before,
    rule,
    args,
    { dice, newId, overruled, readers: readersOf(audience, sender.id) },
    replay,
  );
  const { faces, refused } = outcome;
  if (!sender.isGM && !replay) {
    const told = refusalFor({ campaign: before, rule, choice: args, faces, refused }, sender);
    if (told && !isEqual(told, refused)) return { refused: told, overrulable: false };
  }
  if (outcome.refused) return { refused: outcome.refused, overrulable: outcome.overrulable };

  const { campaign: after, readers, ...played } = outcome;
  return {
    ...played,
    after,
    proposed,
    audience: proposed ? EVERYONE : audienceFor(definition, played.events, readers, sending),
    blind: !sender.isGM && audience.blind && revealsBlindRoll(played.events, faces.length > 0),
  };
}

/** A card's audience, less the players who must learn nothing of it. If that leaves nobody, it goes to the GMs. */
export function audienceWithout(shutOut: string[], meant: Audience, users: readonly Sender[]): Audience {
  if (shutOut.length === 0) return meant;
  const whisper = difference(meant.whisper.length > 0 ? meant.whisper : users.map(({ id }) => id), shutOut);
  if (whisper.length > 0) return { ...meant, whisper };
  return { whisper: users.filter(({ isGM }) => isGM).map(({ id }) => id), blind: true };
}
