import { emptyCampaign, today, type Campaign } from "../../src/rules/campaign.ts";
import { RULE_SETTINGS } from "../../src/rules/settings.ts";
import { insist } from "./audit/fault.ts";
import { auditItems } from "./audit/items.ts";
import { Purses } from "./audit/purses.ts";
import { auditState } from "./audit/state.ts";
import { Chance } from "./chance.ts";
import { Game, type Refusing, type Step } from "./game.ts";
import { habitsOf, type Habits } from "./habits.ts";
import { offer, type Move } from "./move.ts";
import { onward } from "./onward/choose.ts";
import { whim } from "./whims/choose.ts";

/** A day that takes more moves than this is going nowhere. */
const LONGEST_DAY = 3000;
/** How many moves that should get the game on may be refused in a row. */
const MOST_TRIES = 25;

export interface Watcher {
  accepted(step: Step): void;
  refused(refusing: Refusing): void;
}

/** One seeded campaign, audited after every step. It throws at the first fault. */
class Soak {
  readonly #chance: Chance;
  readonly #game: Game;
  readonly #habits: Habits;
  readonly #purses = new Purses();
  campaign: Campaign;
  move: Move | undefined;

  constructor(
    seed: number,
    private readonly watcher: Watcher,
  ) {
    this.#chance = new Chance(seed);
    this.#game = new Game(seed);
    this.#habits = habitsOf(seed, this.#chance);
    this.campaign = { ...emptyCampaign(), settings: this.#habits.settings };
  }

  #try(move: Move, mayOverrule = false): Step | undefined {
    const outcome = this.#game.play(this.campaign, (this.move = move));
    if (!("refused" in outcome)) return outcome;
    insist(!move.offered, () => `It was offered, and refused: ${JSON.stringify(outcome.refused)}.`);
    this.watcher.refused(outcome);
    if (!mayOverrule || !outcome.overrulable) return undefined;
    const overruled = this.#game.play(this.campaign, move, true);
    return "refused" in overruled ? undefined : overruled;
  }

  /** Proof that the player is not stuck. */
  #wayOn(): Step {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const step = this.#try(onward(this.campaign, this.#chance, this.#habits));
      if (step) return step;
    }
    throw new Error("There is no way on unless the GM overrules the game.");
  }

  #whim(): Step | undefined {
    const move = whim(this.campaign, this.#chance, this.#habits);
    return move && this.#try(move, this.#habits.meddles && this.#chance.oneIn(3));
  }

  #rerolled(step: Step): Step {
    const [offered] = this.#chance.any(step.events.filter((event) => event.type === "rerollOffered"));
    if (!offered || !this.#chance.oneIn(6)) return step;
    const again = this.#game.reroll(step, offered, this.#chance.pick(offered.ways));
    return "refused" in again ? step : again;
  }

  /** The GM changes their mind about a house rule. Sharing debt has a command to follow it. */
  #amend(): Step | undefined {
    const { settings } = this.campaign;
    const key = this.#chance.pick([...RULE_SETTINGS, "sharedDebt", "sharedDebt"] as const);
    this.campaign = { ...this.campaign, settings: { ...settings, [key]: !settings[key] } };
    return this.#try(offer("settleSharing", {}));
  }

  advance(): void {
    const wayOn = this.#wayOn();
    const amends = this.#habits.meddles && this.#chance.oneIn(300);
    const aside = amends ? this.#amend() : this.#chance.oneIn(this.campaign.fight ? 6 : 3) && this.#whim();
    const step = this.#rerolled(aside || wayOn);
    this.move = step.move;
    auditState(step);
    auditItems(step);
    this.#purses.audit(step);
    this.watcher.accepted(step);
    // Foes are tokens, which are swept away with their fight.
    this.campaign = step.before.fight && !step.after.fight ? { ...step.after, foes: {} } : step.after;
  }
}

export function playCampaign(seed: number, days: number, watcher: Watcher): Campaign {
  const soak = new Soak(seed, watcher);
  try {
    for (let day = 1; day <= days; day = today(soak.campaign)) {
      for (let moves = 0; today(soak.campaign) === day; moves++) {
        insist(moves < LONGEST_DAY, () => "The day does not end.");
        soak.advance();
      }
    }
  } catch (cause) {
    const where = `Seed ${seed}, day ${today(soak.campaign)}, ${JSON.stringify(soak.move)}`;
    throw new Error(`${where}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
  return soak.campaign;
}
