import * as v from "valibot";
import { namesFor, type Context, type Definition } from "../../src/commands/definitions/command.ts";
import { isAllowed, playCommand, type Declined } from "../../src/commands/definitions/play.ts";
import { DEFINITIONS } from "../../src/commands/definitions/table.ts";
import { focusedOn, type Campaign } from "../../src/rules/campaign/campaign.ts";
import { focusFor } from "../../src/rules/campaign/focus.ts";
import type { Id } from "../../src/rules/core/actor.ts";
import { seededDice, type Dice } from "../../src/rules/core/dice.ts";
import type { EventOf, GameEvent } from "../../src/rules/core/events.ts";
import { itemFor } from "../../src/rules/items/stock.ts";
import { rerollOf, rewound, type Recording, type Replay } from "../../src/rules/replay/replay.ts";
import type { RerollWay } from "../../src/rules/replay/rerolls.ts";
import { firstTriesIn, isVerdict, passes, rollsIn, type Verdict } from "../../src/rules/replay/verdicts.ts";
import { readersOf } from "../../src/rules/secrets/audience.ts";
import { ensure, ensureSame } from "./audit/fault.ts";
import { COMPENDIUM, patternOf, subjectOf, type Move } from "./move.ts";
import { audienceOf, GM, senderOf, type SenderAndMode } from "./users.ts";

export interface SentMove extends SenderAndMode {
  move: Move;
  overruled: boolean;
  /** No GM is online. */
  alone?: boolean;
}

/** A move that its command accepted. */
export interface AcceptedMove extends SentMove {
  /** As the command read them, with their defaults. */
  args: unknown;
  subject: Id;
  before: Campaign;
  after: Campaign;
  events: GameEvent[];
  faces: number[];
  rolls: string[];
  proposed: boolean;
  /** A player rolled it blind, so it changes nothing until the GM applies it. */
  held: boolean;
  replayed?: "reroll" | "ruling" | "blind";
  /** Whom its card is for, if not everyone. */
  readers: string[];
  recording: Recording | undefined;
}

export interface RefusedMove extends SentMove, Pick<AcceptedMove, "replayed"> {
  before: Campaign;
  refused: Declined["refused"];
  overrulable: boolean;
}

export const definitionOf = ({ name }: Move) => DEFINITIONS[name] as Definition;

/** A move's checked arguments, and the campaign turned to the party and fight that they name. */
function prepare(campaign: Campaign, move: Move): { args: unknown; before: Campaign } {
  const args = v.parse(definitionOf(move).args, move.args);
  const focus = focusFor(campaign, namesFor(definitionOf(move), args, campaign.focus.fight), {
    party: campaign.focus.party,
  });
  return { args, before: focusedOn(campaign, focus) };
}

export function maySend(campaign: Campaign, move: Move, sender: string): boolean {
  if (sender === GM) return true;
  const { args, before } = prepare(campaign, move);
  return isAllowed(definitionOf(move), args, senderOf(before, sender), before);
}

/** What Foundry would supply, at a table where the GM is online. */
export function contextFor(campaign: Campaign, { args }: Move, sender: string): Context {
  const { uuid = "" } = args as { uuid?: string };
  const item = COMPENDIUM.gifts.get(uuid) ?? COMPENDIUM.vocations.get(uuid);
  const foe = COMPENDIUM.foes.get(uuid);
  return {
    sender: senderOf(campaign, sender),
    alone: false,
    autoRunEnemies: false,
    item: item ? itemFor(campaign, item) : undefined,
    foe: foe && { ...patternOf(campaign, foe), origin: uuid },
    isAnswerHeld: () => false,
    nameInFight: (_campaign, { name }) => name,
  };
}

type Outcome = AcceptedMove | RefusedMove;

/** Plays the real commands on plain data, with seeded dice and counted ids. */
export class Game {
  readonly #dice: Dice;
  #ids = 0;

  constructor(
    seed: number,
    private readonly idPrefix = "id",
    private readonly autoRunEnemies = false,
  ) {
    this.#dice = seededDice(seed);
  }

  #newId = (): Id => this.idPrefix + String(++this.#ids).padStart(16 - this.idPrefix.length, "0");

  play(campaign: Campaign, asked: SentMove, replay?: Replay): Outcome {
    const { move, sender, mode, overruled, alone = false } = asked;
    const { args, before } = prepare(campaign, move);
    const played = playCommand(definitionOf(move), args, before, {
      command: move.name,
      ...contextFor(before, move, sender),
      audience: audienceOf(asked),
      gms: [GM],
      dice: this.#dice,
      newId: this.#newId,
      autoRunEnemies: this.autoRunEnemies,
      ...{ overruled, replay, alone },
    });
    if (played.refused) return { move, sender, mode, overruled, before, ...played };
    const { after, events, faces, rolls, recording, proposed } = played;
    // What a GM prepares has no card.
    const isPreparing = sender === GM && definitionOf(move).prepares;
    const readers = isPreparing ? [GM] : readersOf(played.audience, sender);
    const held = played.blind && !replay && after !== before;
    return {
      move,
      sender,
      mode,
      overruled,
      alone,
      args,
      subject: subjectOf(move),
      before,
      after,
      events,
      faces,
      rolls,
      readers,
      recording,
      proposed,
      held,
    };
  }

  /** Takes a step back and plays it again, as one step from where it began. */
  #replay(step: AcceptedMove, replayed: "reroll" | "ruling", replay: Replay): Outcome {
    const now = focusedOn(step.after, step.before.focus);
    ensureSame(
      rewound(now, replay.steps),
      step.before,
      "A replay does not start from where the first try did",
    );
    return { ...this.play(now, step, replay), before: step.before, replayed };
  }

  /** The same move, with one of its dice thrown again. */
  reroll(step: AcceptedMove, offered: EventOf<"rerollOffered">, way: RerollWay): Outcome {
    const { events, faces, recording } = step;
    ensure(recording, () => "A re-roll was offered, but nothing was recorded for it.");
    return this.#replay(step, "reroll", rerollOf(recording, faces, events, offered, way));
  }

  /** The GM goes against the die of the `nth` test, strike or save. */
  overrule(step: AcceptedMove, nth: number): Outcome {
    const verdicts = step.events.filter(isVerdict).slice(0, nth + 1);
    const [roll = "", wanted] = [rollsIn(verdicts)[nth], !passes(verdicts[nth] as Verdict)];
    const outcome = this.#replay(step, "ruling", {
      ...withSameDice(step, verdicts),
      steps: step.recording?.steps ?? [],
      turned: { [roll]: wanted },
    });
    if ("refused" in outcome) return outcome;
    const got = outcome.events
      .filter(isVerdict)
      .slice(0, nth + 1)
      .map(passes);
    ensureSame([...verdicts.slice(0, nth).map(passes), wanted], got, "The GM's ruling does not stand");
    return outcome;
  }

  /** The GM applies a blind roll to the campaign as it now is. */
  applyBlind(campaign: Campaign, step: AcceptedMove): Outcome {
    const now = focusedOn(campaign, step.before.focus);
    return { ...this.play(now, step, withSameDice(step, step.events)), replayed: "blind" };
  }
}

/** A replay in which every die falls as before, and these rolls keep their numbers. */
function withSameDice({ faces, rolls }: AcceptedMove, kept: readonly GameEvent[]): Replay {
  const retake = { faces, rolls, from: Infinity, through: Infinity };
  return { steps: [], made: [], turned: {}, retake, firstTries: firstTriesIn(kept) };
}
