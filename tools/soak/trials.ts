import { pick, range } from "es-toolkit";
import * as v from "valibot";
import { scopeOf } from "../../src/commands/definitions/play.ts";
import type { Campaign } from "../../src/rules/campaign/campaign.ts";
import { membersOf } from "../../src/rules/campaign/party.ts";
import { edited, outfit } from "./by-hand.ts";
import { definitionOf, type AcceptedMove, type SentMove } from "./game.ts";
import { subjectOf, type Move, type Name, type RandomMoves, type Situation } from "./move.ts";
import { nextMove } from "./next-move/choose.ts";
import type { PlayStyle } from "./play-style.ts";
import { arbitraryMove, spoiled } from "./random-moves/arbitrary.ts";
import { inSomeSituation, moveAmong } from "./random-moves/choose.ts";
import { someSubject } from "./random-moves/subjects.ts";
import type { Random } from "./random.ts";
import { GM, MODES, ownerOf, PLAYERS, PUBLIC_BY_GM } from "./users.ts";

const MOVES_IN_A_TRIAL = 14;
/** Enough to use up a resource, or fill a short list. */
const MOST_REPEATS = 14;

/**
 * A trial is a short run of moves that no table would want to live with: the wrong id, an extreme number, the wrong
 * sender, the wrong moment. Each is played and audited like any other, and then the campaign goes on without them.
 */
export class Trials {
  /** The last good move of each kind. */
  readonly #good = new Map<Name, Move>();

  constructor(
    private readonly random: Random,
    private readonly style: PlayStyle,
    private readonly send: (campaign: Campaign, sent: SentMove) => AcceptedMove | undefined,
  ) {}

  remember(move: Move): void {
    this.#good.set(move.name, move);
  }

  /** The world of a trial may be one that the bot cannot get on in, so nothing counts as offered. */
  #onward = ({ campaign }: Situation): Move =>
    pick(nextMove(campaign, this.random, this.style), ["name", "args"]);

  /** Mostly one of the trial's subject, and often about the same things as the last. */
  #choose(now: Situation, subject: RandomMoves[], last: Move): Move {
    const { random } = this;
    const related = (): Move => {
      const { name, args } = moveAmong(subject, now);
      const same = random.oneIn(2) ? pick(last.args, Object.keys(args) as []) : {};
      return { name, args: { ...args, ...same } };
    };
    const others = [
      () => last,
      () => arbitraryMove(now),
      () => random.pick([...this.#good.values()]),
      () => this.#onward(now),
    ];
    const { name, args } = random.oneIn(3) ? random.pick(others)() : related();
    return random.oneIn(4) ? spoiled({ name, args }, now) : { name, args };
  }

  /** Nothing, if the command would not take these arguments at all. */
  #sent(campaign: Campaign, move: Move): SentMove | undefined {
    const { random } = this;
    const { success, output } = v.safeParse(definitionOf(move).args, move.args);
    if (!success) return undefined;
    const mode = random.oneIn(3) ? random.pick(MODES) : "public";
    if (!random.oneIn(4)) return { move, mode, sender: GM, overruled: random.oneIn(6) };
    const owner = ownerOf(campaign, subjectOf(move));
    const sender = owner === GM || random.oneIn(5) ? random.pick(PLAYERS) : owner;
    const alone = random.oneIn(2) && scopeOf(definitionOf(move), output, () => campaign) !== "shared";
    return { move, mode, sender, overruled: false, alone };
  }

  run(start: Campaign, first: Move): void {
    const { random } = this;
    const [who] = random.any(membersOf(start).map(({ id }) => id));
    const { moves, opening = [], playsOn = 0 } = someSubject(start, random);
    let campaign = who && random.oneIn(2) ? edited(start, random, outfit(who)) : start;
    let last = first;
    const chosen = (choose: (now: Situation) => Move) =>
      inSomeSituation(
        campaign,
        random,
        choose,
        membersOf(campaign).filter(({ id }) => id === who),
      );
    const play = (sent: SentMove): boolean => {
      const step = this.send(campaign, sent);
      if (!step) return false;
      [campaign, last] = [step.after, step.move];
      this.remember(last);
      return true;
    };

    const onward = range(random.between(0, playsOn)).map(() => this.#onward);
    for (const choose of [...opening, ...onward]) {
      const move = chosen(choose);
      if (move && v.is(definitionOf(move).args, move.args)) play({ move, ...PUBLIC_BY_GM, overruled: false });
    }
    for (let made = 0; made < MOVES_IN_A_TRIAL; made++) {
      const move = chosen((now) => this.#choose(now, moves, last));
      const sent = move && this.#sent(campaign, move);
      if (sent) range(random.oneIn(20) ? MOST_REPEATS : 1).every(() => play(sent));
    }
  }
}
