import { current, isDraft, type Draft } from "immer";
import type { Campaign } from "../campaign/campaign.ts";
import type { Precedent, Verdict } from "../replay/verdicts.ts";
import type { Id } from "./actor.ts";
import type { Dice } from "./dice.ts";
import type { GameEvent, Refusal } from "./events.ts";

/** What a rule works with. It changes `campaign` in place: `applyRule` hands it a draft. */
export interface Play extends RuleContext {
  readonly campaign: Campaign;
  emit(event: GameEvent): void;
  /** Call it before the party moves. It settles what was open only where the party stood. */
  beforeLeaving(play: Play): void;
  /** Says that this action counts on a fact of an actor, such as `advances`. What changed it can then not be undone. */
  restOn(actor: Id, fact: string): void;
  /** Says that this action follows from a roll that only these users saw. `readers`, and its card, narrow to them. */
  follow(roll: { readers?: readonly string[] }): void;
  /** Asked by each skill test, strike and save, before its dice, in case it has been rolled before. */
  readonly verdict?: <Type extends Verdict["type"]>(type: Type, who: Id) => Precedent<Type>;
}

/** What a rule needs from outside the campaign. */
export interface RuleContext {
  readonly dice: Dice;
  /** The GM has answered a refusal with "Do it anyway". */
  readonly overruled: boolean;
  /** The users who may learn the outcome, if not everyone. What a rule keeps of it should be no less private. */
  readonly readers?: string[];
  /** An id for a new actor, item or ledger line: 16 letters or digits. */
  newId(): string;
}

export type Rule<Choice> = (play: Play, choice: Choice) => void;

/** Plays what follows from an action, once its rule has run. It may not refuse. */
export type Follower = (play: Play, events: readonly GameEvent[]) => void;

/** A fact of an actor that an action counted on. */
export type Basis = [actor: Id, fact: string];

export type Outcome =
  | { campaign: Campaign; events: GameEvent[]; basis: Basis[]; readers: string[]; refused?: never }
  | { refused: Refusal; overrulable: boolean };

export class Refused extends Error {
  constructor(
    readonly refusal: Refusal,
    readonly overrulable = false,
  ) {
    super(refusal.reason);
  }
}

/** Stops the rule for good: what was asked cannot be done, even by the GM. */
export function refuse(refusal: Refusal): never {
  throw new Refused(refusal);
}

/** Stops the rule because the game forbids it, unless the GM has overruled the game. */
export function forbid(play: Pick<RuleContext, "overruled">, refusal: Refusal): void {
  if (!play.overruled) throw new Refused(refusal, true);
}

/** `forbid`, for the answer of a `why…` question, which is nothing if all is well. */
export function forbidIf(play: Pick<RuleContext, "overruled">, refusal: Refusal | undefined): void {
  if (refusal) forbid(play, refusal);
}

/**
 * A part of the campaign as it now stands, for reading only. Read through a rule's draft, each thing inside it
 * would get a proxy of its own.
 */
export function snapshot<Part>(part: Part): Part {
  return isDraft(part) ? current(part as Draft<Part>) : part;
}
