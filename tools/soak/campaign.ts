import { pick } from "es-toolkit";
import { emptyCampaign, fightIn, type Campaign } from "../../src/rules/campaign/campaign.ts";
import { creaturesIn } from "../../src/rules/campaign/fight.ts";
import { stringsIn } from "../../src/rules/core/records.ts";
import { isVerdict } from "../../src/rules/replay/verdicts.ts";
import { ensure } from "./audit/fault.ts";
import { auditPreview } from "./audit/previews.ts";
import { auditRefusal, hiddenFrom } from "./audit/secrets.ts";
import { sealAsJson } from "./audit/state.ts";
import { auditStep } from "./audit/step.ts";
import { auditTwoWorlds, SECRETS } from "./audit/two-worlds.ts";
import { auditUndo } from "./audit/undo.ts";
import { changeSetting, edited, editSheet, writeTables, type HandEdit } from "./by-hand.ts";
import { Game, maySend, type AcceptedMove, type RefusedMove, type SentMove } from "./game.ts";
import { attempt, offer, subjectOf, type Move } from "./move.ts";
import { nextMove } from "./next-move/choose.ts";
import { turnToParty } from "./next-move/parties.ts";
import { lookAtSomeFight, prepareAnother } from "./next-move/preparing.ts";
import { playStyleOf, type PlayStyle } from "./play-style.ts";
import { randomMove } from "./random-moves/choose.ts";
import { hideOrReveal } from "./random-moves/fight.ts";
import { Random } from "./random.ts";
import { Trials } from "./trials.ts";
import { GM, MODES, ownerOf, PUBLIC_BY_GM, type SenderAndMode } from "./users.ts";

/** A day that takes more moves than this is going nowhere. */
const LONGEST_DAY = 3000;
/** How many moves that should get the game on may be refused in a row. */
const MOST_TRIES = 25;
const MOST_STEPS_BEHIND = 3;
/** As many as the undo log keeps. */
const ACTIONS_UNDONE = 100;
/** What costs as much as a step or more is done at one step in so many. */
const ONE_IN = { trial: 100, preview: 6, twoWorlds: 80, undo: 4000 };

export interface Watcher {
  accepted(step: AcceptedMove): void;
  refused(refusing: RefusedMove): void;
}

/** One seeded campaign, audited after every step. It throws at the first fault. */
class Soak {
  readonly #random: Random;
  readonly #game: Game;
  readonly #style: PlayStyle;
  readonly #trials: Trials;
  #recent: AcceptedMove[] = [];
  /** A blind roll that waits for the GM. */
  #held: AcceptedMove | undefined;
  /** The campaign before and after each of the last actions. */
  readonly worlds: Campaign[] = [];
  campaign: Campaign;
  move: Move | undefined;

  constructor(
    seed: number,
    private readonly watcher: Watcher,
  ) {
    this.#random = new Random(seed);
    this.#style = playStyleOf(seed, this.#random);
    this.#game = new Game(seed, "id", this.#style.autoRunEnemies);
    this.campaign = { ...emptyCampaign(), settings: this.#style.settings };
    this.#editByHand(writeTables);
    this.#trials = new Trials(this.#random, this.#style, (campaign, sent) => {
      const step = this.#send(campaign, sent);
      return step && this.#audited(this.#previewed(step));
    });
  }

  #accepted(outcome: AcceptedMove | RefusedMove): AcceptedMove | undefined {
    if (!("refused" in outcome)) return outcome;
    auditRefusal(outcome);
    this.watcher.refused(outcome);
    return undefined;
  }

  #send(campaign: Campaign, sent: SentMove): AcceptedMove | undefined {
    this.move = sent.move;
    const outcome = this.#game.play(campaign, sent);
    if ("refused" in outcome)
      ensure(!sent.move.offered, () => `It was offered, and refused: ${JSON.stringify(outcome.refused)}.`);
    return this.#accepted(outcome);
  }

  #previewed(step: AcceptedMove): AcceptedMove {
    this.move = step.move;
    if (this.#random.oneIn(ONE_IN.preview)) auditPreview(step);
    return step;
  }

  #audited(step: AcceptedMove): AcceptedMove {
    this.move = step.move;
    auditStep(step);
    this.watcher.accepted(step);
    return step;
  }

  /** A player sends their own character's moves, if allowed to, unless one names a foe whom only the GM can see. */
  #sendingOf(move: Move): SenderAndMode {
    const owner = ownerOf(this.campaign, subjectOf(move));
    const unseen = hiddenFrom(this.campaign, { owns: () => false });
    const isTheirs = !stringsIn(move.args).some((word) => unseen.includes(word)) && !this.#random.oneIn(4);
    const inPrivate = this.#style.hasSecrets && this.#random.oneIn(4);
    return {
      sender: isTheirs && !move.byGM && maySend(this.campaign, move, owner) ? owner : GM,
      mode: inPrivate ? this.#random.pick(MODES) : "public",
    };
  }

  #try(move: Move, sending = this.#sendingOf(move), overruled = false): AcceptedMove | undefined {
    return this.#send(this.campaign, { move, ...sending, overruled });
  }

  /** Proof that the player is not stuck. */
  #progress(): AcceptedMove {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const step = this.#try(nextMove(this.campaign, this.#random, this.#style));
      if (step) return step;
    }
    throw new Error("There is no way on unless the GM overrules the game.");
  }

  #randomMove(): AcceptedMove | undefined {
    const move = randomMove(this.campaign, this.#random, this.#style);
    if (!move) return undefined;
    if (this.#style.gmEdits && this.#random.oneIn(3))
      return this.#try(move, PUBLIC_BY_GM) ?? this.#try(move, PUBLIC_BY_GM, true);
    // Whatever it names, since a macro can name a hidden foe.
    const sender = ownerOf(this.campaign, subjectOf(move));
    const sending = this.#sendingOf(move);
    const playerTries = maySend(this.campaign, move, sender) || this.#random.oneIn(5);
    return this.#try(move, playerTries ? { ...sending, sender } : sending);
  }

  /** A second click on a recent button, or a click on a screen that is some steps behind. */
  #late(): AcceptedMove | undefined {
    const [past] = this.#random.any(this.#recent);
    if (!past) return undefined;
    const { name, args } = this.#random.oneIn(2)
      ? past.move
      : nextMove(past.before, this.#random, this.#style);
    return this.#try({ name, args });
  }

  #sideMove(): AcceptedMove | undefined {
    const { gmEdits, hasSecrets } = this.#style;
    const preparing = gmEdits && prepareAnother(this.campaign, this.#random);
    if (preparing) return this.#try(preparing, PUBLIC_BY_GM);
    const hidden = hasSecrets && hideOrReveal(this.campaign, this.#random);
    if (hidden) return this.#try(hidden, PUBLIC_BY_GM);
    if (this.#random.oneIn(15)) return this.#late();
    return this.#random.oneIn(fightIn(this.campaign) ? 6 : 3) ? this.#randomMove() : undefined;
  }

  /** A player may pay to throw a failed die again, and a GM may go against one. */
  #replayed(step: AcceptedMove): AcceptedMove {
    const random = this.#random;
    const [offered] = random.any(step.events.filter((event) => event.type === "rerollOffered"));
    if (offered && random.oneIn(6))
      return this.#accepted(this.#game.reroll(step, offered, random.pick(offered.ways))) ?? step;
    const verdicts = step.events.filter(isVerdict).length;
    if (verdicts === 0 || !random.oneIn(this.#style.gmEdits ? 10 : 50)) return step;
    return this.#accepted(this.#game.overrule(step, random.between(0, verdicts - 1))) ?? step;
  }

  #editByHand(edit: HandEdit): void {
    this.#goOn(edited(this.campaign, this.#random, edit));
  }

  /** The system follows a change of setting or of a fighter's sheet with a command of its own. */
  #meddle(): void {
    const edit = this.#random.pick([changeSetting, writeTables, editSheet, editSheet, editSheet, editSheet]);
    this.#editByHand(edit);
    if (edit === changeSetting) return this.#take(this.#try(offer("settleSharing", {})));
    for (const fight of Object.keys(this.campaign.fights)) {
      const campaign = { ...this.campaign, focus: { ...this.campaign.focus, fight } };
      this.#take(
        this.#send(campaign, { move: attempt("reviewFight", {}), ...PUBLIC_BY_GM, overruled: false }),
      );
    }
  }

  #goOn(campaign: Campaign): void {
    sealAsJson(campaign);
    this.campaign = campaign;
    if (this.worlds.push(campaign) > ACTIONS_UNDONE + 1) this.worlds.shift();
  }

  #take(step: AcceptedMove | undefined): void {
    if (!step) return;
    const { before, after } = this.#audited(step);
    this.#recent = [...this.#recent, step].slice(-MOST_STEPS_BEHIND);
    this.#trials.remember(step.move);
    // Foes are tokens, which are swept away with their fight. A person's stays in the sidebar.
    const closes = Object.keys(before.fights).some((id) => !after.fights[id]);
    const staying = () => [
      ...Object.values(after.fights).flatMap((fight) => [...creaturesIn(fight), ...Object.keys(fight.away)]),
      ...Object.values(after.people).map(({ fightsAs }) => fightsAs),
    ];
    this.#goOn(closes ? { ...after, foes: pick(after.foes, staying()) } : after);
  }

  /** Checks that would be too slow at every step. None of them changes the campaign. */
  #sample({ before, move }: AcceptedMove): void {
    const random = this.#random;
    if (random.oneIn(ONE_IN.twoWorlds))
      auditTwoWorlds(random.pick(Object.keys(SECRETS)), before, move, random.between(0, 1e9));
    if (random.oneIn(ONE_IN.undo)) auditUndo(this.worlds);
    // Some refusals are met only before there is a party or a map.
    const isNew = this.#recent.length < MOST_STEPS_BEHIND;
    if (random.oneIn(isNew ? MOST_STEPS_BEHIND : ONE_IN.trial)) this.#trials.run(before, move);
  }

  advance(): void {
    const random = this.#random;
    if (this.#style.gmEdits && random.oneIn(80)) this.#meddle();
    if (this.#held && random.oneIn(2)) {
      this.move = this.#held.move;
      this.#take(this.#accepted(this.#game.applyBlind(this.campaign, this.#held)));
      this.#held = undefined;
    }
    this.campaign = turnToParty(lookAtSomeFight(this.campaign, random), random);
    const progress = this.#progress();
    const step = this.#previewed(this.#sideMove() ?? progress);
    this.#sample(step);
    this.move = step.move;
    if (step.held) this.#held = step;
    else this.#take(this.#replayed(step));
  }
}

/** The watcher is shown every step and refusal, trials too, with the campaign on either side and who sent it. */
export function playCampaign(seed: number, days: number, watcher: Watcher): Campaign {
  const soak = new Soak(seed, watcher);
  try {
    for (let day = 1; day <= days; day = soak.campaign.day) {
      for (let moves = 0; soak.campaign.day === day; moves++) {
        ensure(moves < LONGEST_DAY, () => "The day does not end.");
        soak.advance();
      }
    }
    auditUndo(soak.worlds);
  } catch (cause) {
    const where = `Seed ${seed}, day ${soak.campaign.day}, ${JSON.stringify(soak.move)}`;
    throw new Error(`${where}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
  return soak.campaign;
}
