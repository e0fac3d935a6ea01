import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { namesFor, type Context, type Definition } from "../../src/commands/definitions/command.ts";
import { isAllowed, playCommand, type Declined } from "../../src/commands/definitions/play.ts";
import { DEFINITIONS } from "../../src/commands/definitions/table.ts";
import { packUuid } from "../../src/data/compendia.ts";
import { focusedOn, type Campaign } from "../../src/rules/campaign/campaign.ts";
import { focusFor } from "../../src/rules/campaign/focus.ts";
import type { Foe } from "../../src/rules/campaign/foe.ts";
import { FOES, newFoe } from "../../src/rules/combat/foes.ts";
import type { Id } from "../../src/rules/core/actor.ts";
import { seededDice, type Dice } from "../../src/rules/core/dice.ts";
import type { EventOf, GameEvent } from "../../src/rules/core/events.ts";
import { keysOf } from "../../src/rules/core/records.ts";
import { itemFor } from "../../src/rules/items/stock.ts";
import { rerollOf, rewound, type Recording, type Replay } from "../../src/rules/replay/replay.ts";
import type { RerollWay } from "../../src/rules/replay/rerolls.ts";
import { readersOf } from "../../src/rules/secrets/audience.ts";
import { ensure } from "./audit/fault.ts";
import { GIFTS, type Move } from "./move.ts";
import { audienceOf, GM, senderOf, type SenderAndMode } from "./users.ts";

export interface SentMove extends SenderAndMode {
  move: Move;
  overruled: boolean;
}

/** A move that its command accepted. */
export interface AcceptedMove extends SentMove {
  before: Campaign;
  after: Campaign;
  events: GameEvent[];
  faces: number[];
  /** Whom its card is for, if not everyone. */
  readers: string[];
  recording: Recording | undefined;
}

export interface RefusedMove extends SentMove {
  before: Campaign;
  refused: Declined["refused"];
  overrulable: boolean;
}

const definitionOf = ({ name }: Move) => DEFINITIONS[name] as Definition;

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

/** The stock foe at an address in the compendium. */
function foeAt(campaign: Campaign, uuid: string): Foe | undefined {
  const slug = uuid ? keysOf(FOES).find((one) => packUuid("foes", one) === uuid) : undefined;
  let made = 0;
  return slug && { ...newFoe(campaign, slug, () => `pattern${made++}`), name: slug, origin: uuid };
}

/** What Foundry would supply, at a table where the GM is online and applies each blind roll at once. */
export function contextFor(campaign: Campaign, { args }: Move, sender: string): Context {
  const { uuid = "" } = args as { uuid?: string };
  const gift = GIFTS.get(uuid);
  return {
    sender: senderOf(campaign, sender),
    alone: false,
    autoRunEnemies: false,
    item: gift ? itemFor(campaign, gift) : undefined,
    foe: foeAt(campaign, uuid),
    isAnswerHeld: () => false,
    nameInFight: (_campaign, { name }) => name,
  };
}

/** Plays the real commands on plain data, with seeded dice and counted ids. */
export class Game {
  readonly #dice: Dice;
  #ids = 0;

  constructor(seed: number) {
    this.#dice = seededDice(seed);
  }

  #newId = (): Id => `id${String(++this.#ids).padStart(14, "0")}`;

  play(campaign: Campaign, asked: SentMove, replay?: Replay): AcceptedMove | RefusedMove {
    const { move, sender, mode, overruled } = asked;
    const { args, before } = prepare(campaign, move);
    const played = playCommand(definitionOf(move), args, before, {
      command: move.name,
      ...contextFor(before, move, sender),
      ...{ overruled, replay, audience: audienceOf(asked), gms: [GM], dice: this.#dice, newId: this.#newId },
    });
    if (played.refused) return { move, sender, mode, overruled, before, ...played };
    const { after, events, faces, recording } = played;
    const readers = readersOf(played.audience, sender);
    return { move, sender, mode, overruled, before, after, events, faces, readers, recording };
  }

  /** The same move, with one of its dice thrown again. */
  reroll(step: AcceptedMove, offered: EventOf<"rerollOffered">, way: RerollWay): AcceptedMove | RefusedMove {
    const { before, events, faces, recording } = step;
    ensure(recording, () => "A re-roll was offered, but nothing was recorded for it.");
    const now = focusedOn(step.after, before.focus);
    ensure(
      isEqual(rewound(now, recording.steps), before),
      () => "A re-roll does not start from where the first try did.",
    );
    return { ...this.play(now, step, rerollOf(recording, faces, events, offered, way)), before };
  }
}
