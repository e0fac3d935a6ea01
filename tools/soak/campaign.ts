import { pick } from "es-toolkit";
import { emptyCampaign, fightIn, today, type Campaign } from "../../src/rules/campaign/campaign.ts";
import { creaturesIn } from "../../src/rules/campaign/fight.ts";
import type { Id } from "../../src/rules/core/actor.ts";
import { stringsIn } from "../../src/rules/core/records.ts";
import { RULE_SETTINGS } from "../../src/rules/core/settings.ts";
import { auditBooks } from "./audit/books.ts";
import { ensure } from "./audit/fault.ts";
import { auditItems } from "./audit/items.ts";
import { MoneyAudit } from "./audit/money.ts";
import { auditRefusal, auditSecrets, hiddenFrom } from "./audit/secrets.ts";
import { auditState } from "./audit/state.ts";
import { auditText } from "./audit/text.ts";
import { Game, maySend, type AcceptedMove, type RefusedMove } from "./game.ts";
import { offer, type Move } from "./move.ts";
import { nextMove } from "./next-move/choose.ts";
import { lookAtSomeFight, prepareAnother } from "./next-move/preparing.ts";
import { turnToParty } from "./next-move/parties.ts";
import { playStyleOf, type PlayStyle } from "./play-style.ts";
import { randomMove } from "./random-moves/choose.ts";
import { hideOrReveal } from "./random-moves/fight.ts";
import { Random } from "./random.ts";
import { GM, MODES, ownerOf, PUBLIC_BY_GM, type SenderAndMode } from "./users.ts";

/** A day that takes more moves than this is going nowhere. */
const LONGEST_DAY = 3000;
/** How many moves that should get the game on may be refused in a row. */
const MOST_TRIES = 25;
const MOST_STEPS_BEHIND = 3;

export interface Watcher {
  accepted(step: AcceptedMove): void;
  refused(refusing: RefusedMove): void;
}

/** One seeded campaign, audited after every step. It throws at the first fault. */
class Soak {
  readonly #random: Random;
  readonly #game: Game;
  readonly #style: PlayStyle;
  readonly #money = new MoneyAudit();
  #recent: AcceptedMove[] = [];
  campaign: Campaign;
  move: Move | undefined;

  constructor(
    seed: number,
    private readonly watcher: Watcher,
  ) {
    this.#random = new Random(seed);
    this.#game = new Game(seed);
    this.#style = playStyleOf(seed, this.#random);
    this.campaign = { ...emptyCampaign(), settings: this.#style.settings };
  }

  /** A player sends their own character's moves, if allowed to, unless one names a foe whom only the GM can see. */
  #sendingOf(move: Move): SenderAndMode {
    const { args } = move;
    const owner = ownerOf(this.campaign, (args as { who?: Id }).who ?? "");
    const unseen = hiddenFrom(this.campaign, { owns: () => false });
    const isTheirs = !stringsIn(args).some((word) => unseen.includes(word)) && !this.#random.oneIn(4);
    const inPrivate = this.#style.hasSecrets && this.#random.oneIn(4);
    return {
      sender: isTheirs && !move.byGM && maySend(this.campaign, move, owner) ? owner : GM,
      mode: inPrivate ? this.#random.pick(MODES) : "public",
    };
  }

  #try(move: Move, sending = this.#sendingOf(move), mayOverrule = false): AcceptedMove | undefined {
    this.move = move;
    const outcome = this.#game.play(this.campaign, { move, ...sending, overruled: false });
    if (!("refused" in outcome)) return outcome;
    ensure(!move.offered, () => `It was offered, and refused: ${JSON.stringify(outcome.refused)}.`);
    auditRefusal(outcome);
    this.watcher.refused(outcome);
    if (!mayOverrule || !outcome.overrulable) return undefined;
    const overruled = this.#game.play(this.campaign, { move, ...sending, overruled: true });
    return "refused" in overruled ? undefined : overruled;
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
    if (this.#style.gmEdits && this.#random.oneIn(3)) return this.#try(move, PUBLIC_BY_GM, true);
    // Whatever it names, since a macro can name a hidden foe.
    const sender = ownerOf(this.campaign, (move.args as { who?: Id }).who ?? "");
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
    if (gmEdits && this.#random.oneIn(300)) return this.#changeSetting();
    const preparing = gmEdits && prepareAnother(this.campaign, this.#random);
    if (preparing) return this.#try(preparing, PUBLIC_BY_GM);
    const hidden = hasSecrets && hideOrReveal(this.campaign, this.#random);
    if (hidden) return this.#try(hidden, PUBLIC_BY_GM);
    if (this.#random.oneIn(15)) return this.#late();
    return this.#random.oneIn(fightIn(this.campaign) ? 6 : 3) ? this.#randomMove() : undefined;
  }

  #rerolled(step: AcceptedMove): AcceptedMove {
    const [offered] = this.#random.any(step.events.filter((event) => event.type === "rerollOffered"));
    if (!offered || !this.#random.oneIn(6)) return step;
    const again = this.#game.reroll(step, offered, this.#random.pick(offered.ways));
    return "refused" in again ? step : again;
  }

  /** The GM changes their mind about a house rule. Sharing debt has a command to follow it. */
  #changeSetting(): AcceptedMove | undefined {
    const { settings } = this.campaign;
    const key = this.#random.pick([...RULE_SETTINGS, "sharedDebt", "sharedDebt"] as const);
    this.campaign = { ...this.campaign, settings: { ...settings, [key]: !settings[key] } };
    return this.#try(offer("settleSharing", {}));
  }

  advance(): void {
    this.campaign = turnToParty(lookAtSomeFight(this.campaign, this.#random), this.#random);
    const progress = this.#progress();
    const step = this.#rerolled(this.#sideMove() ?? progress);
    this.move = step.move;
    auditState(step);
    auditItems(step);
    auditBooks(step, (who) => this.#money.debtOf(step.before, who));
    this.#money.audit(step);
    auditSecrets(step);
    auditText(step);
    this.#recent = [...this.#recent, step].slice(-MOST_STEPS_BEHIND);
    this.watcher.accepted(step);
    // Foes are tokens, which are swept away with their fight.
    const { fights, foes } = step.after;
    const closes = Object.keys(step.before.fights).some((id) => !fights[id]);
    const staying = () =>
      Object.values(fights).flatMap((fight) => [...creaturesIn(fight), ...Object.keys(fight.away)]);
    this.campaign = closes ? { ...step.after, foes: pick(foes, staying()) } : step.after;
  }
}

/** The watcher is shown every step and refusal, with the campaign on either side and who sent it. */
export function playCampaign(seed: number, days: number, watcher: Watcher): Campaign {
  const soak = new Soak(seed, watcher);
  try {
    for (let day = 1; day <= days; day = today(soak.campaign)) {
      for (let moves = 0; today(soak.campaign) === day; moves++) {
        ensure(moves < LONGEST_DAY, () => "The day does not end.");
        soak.advance();
      }
    }
  } catch (cause) {
    const where = `Seed ${seed}, day ${today(soak.campaign)}, ${JSON.stringify(soak.move)}`;
    throw new Error(`${where}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
  return soak.campaign;
}
