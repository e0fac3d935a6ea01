import { memoize, sumBy } from "es-toolkit";
import type { Campaign } from "../../../src/rules/campaign/campaign.ts";
import { partyWith } from "../../../src/rules/campaign/party.ts";
import type { Id } from "../../../src/rules/core/actor.ts";
import type { GameEvent } from "../../../src/rules/core/events.ts";
import { allHolders } from "../../../src/rules/debt/accounts.ts";
import type { Ledger } from "../../../src/rules/debt/ledger.ts";
import type { AcceptedMove } from "../game.ts";
import { ensure } from "./fault.ts";

/** Debts, gems and bank accounts, as the events alone tell of them. */
export class MoneyAudit {
  readonly #tally = new Map<string, number>();
  /** Whether the step that is being audited has told of any money. */
  #moved = false;

  #add(purse: string, amount: number, told?: number): number {
    const total = (this.#tally.get(purse) ?? 0) + amount;
    this.#tally.set(purse, total);
    this.#moved = true;
    ensure(
      total === (told ?? total),
      () => `An event gives ${purse} as ${told}, but the events sum to ${total}.`,
    );
    return total;
  }

  #hear(event: GameEvent, { before, after }: AcceptedMove): unknown {
    if (!("who" in event)) return;
    const { settings } = after;
    const { who } = event;
    // A share is taken out of the party that they were in, and pooled in the one that they end up in.
    const [left, joined] = [partyWith(before, who), partyWith(after, who)];
    const party = ["debtUnpooled", "accountShared"].includes(event.type)
      ? (left ?? joined)
      : (joined ?? left);
    const own = `debt of ${who}`;
    const shared = `debt of ${party?.id}`;
    const gems = `gems of ${who}`;
    const inUse = settings.sharedDebt && party?.members.includes(who) ? shared : own;
    const bank = (amount: number) =>
      "balance" in event && this.#add(`account of ${who} at ${event.settlement}`, amount, event.balance);
    switch (event.type) {
      case "debtChanged":
        if (event.cause.reason === "gems") this.#add(gems, -(event.cause.count ?? 1));
        return this.#add(event.shared ? shared : own, event.amount, event.debt);
      case "entryCorrected":
        return this.#add(inUse, event.amount - event.was, event.debt);
      case "entryStruck":
        return this.#add(inUse, -event.amount, event.debt);
      case "debtPooled":
        return [this.#add(own, -event.amount, 0), this.#add(shared, event.amount, event.debt)];
      case "debtUnpooled": {
        const moved = event.debt - this.#add(own, 0);
        return [this.#add(own, moved), this.#add(shared, -moved)];
      }
      case "gemsGained":
        return this.#add(gems, event.count);
      case "gemsLost":
        return this.#add(gems, -event.count);
      case "seized":
        return this.#add(gems, -event.gems);
      case "deposited":
        return bank(event.amount);
      case "accountShared":
        return [
          this.#add(`account of ${party?.id} at ${event.settlement}`, -event.amount),
          bank(event.amount),
        ];
      case "accountMoved":
        return [
          this.#add(`account of ${event.from} at ${event.settlement}`, -event.amount),
          bank(event.amount),
        ];
      case "withdrew":
        return bank(-event.amount);
      case "bankFee":
        return bank(-event.fee);
      case "bankRaid":
        return bank(-event.taken);
      default:
        return undefined;
    }
  }

  /** What the events so far leave a character owing. */
  debtOf(campaign: Campaign, who: Id): number {
    const party = campaign.settings.sharedDebt ? partyWith(campaign, who) : undefined;
    return this.#tally.get(`debt of ${party?.id ?? who}`) ?? 0;
  }

  /** Takes in a step's events, and holds the campaign that it left to them. */
  audit(step: AcceptedMove): void {
    const { before, after, events } = step;
    this.#moved = false;
    for (const event of events) this.#hear(event, step);
    const mayDiffer = (holder: { id: Id }): boolean =>
      this.#moved || holder !== (before.characters[holder.id] ?? before.parties[holder.id]);
    const check = (purse: string, held: number): void => {
      const told = this.#tally.get(purse) ?? 0;
      ensure(held === told, () => `The ${purse} is ${held}, but the events sum to ${told}.`);
    };
    // A party that is gone must have left no debt behind.
    for (const id of Object.keys({ ...before.parties, ...after.parties }))
      check(`debt of ${id}`, sumOf(after.parties[id]?.ledger ?? {}));
    for (const { id, ledger, gems } of Object.values(after.characters).filter(mayDiffer)) {
      check(`debt of ${id}`, sumOf(ledger));
      check(`gems of ${id}`, gems);
    }
    for (const { id, accounts } of allHolders(after).filter(mayDiffer)) {
      for (const [bank, held] of Object.entries(accounts)) check(`account of ${id} at ${bank}`, held);
    }
  }
}

/** A ledger that a step left alone is the same frozen object, so it is added up once. */
const sumOf = memoize((ledger: Ledger) => sumBy(Object.values(ledger), ({ amount }) => amount), {
  cache: new WeakMap() as Map<Ledger, number>,
});
