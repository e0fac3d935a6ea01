import { sumBy } from "es-toolkit";
import type { Campaign } from "../../../src/rules/campaign/campaign.ts";
import { partyWith } from "../../../src/rules/campaign/party.ts";
import type { GameEvent } from "../../../src/rules/core/events.ts";
import { allHolders } from "../../../src/rules/debt/accounts.ts";
import type { AcceptedMove } from "../game.ts";
import { ensure } from "./fault.ts";

/** Adds to a purse, and gives what it then holds. `told` is what the event says that it holds. */
type Add = (purse: string, amount: number, told?: number) => number;

/** What a purse holds, by its name: `debt of <id>`, `gems of <id>` or `account of <id> at <bank>`. */
function heldIn({ characters, parties }: Campaign, purse: string): number {
  const [what, , id = "", , bank = ""] = purse.split(" ");
  const holder = characters[id] ?? parties[id];
  if (what === "gems") return characters[id]?.gems ?? 0;
  if (what === "debt") return sumBy(Object.values(holder?.ledger ?? {}), ({ amount }) => amount);
  return holder?.accounts[bank] ?? 0;
}

/** The purses that a step may have changed. A party that is gone must have left no debt behind. */
function changedPurses({ before, after }: AcceptedMove): string[] {
  if (before.characters === after.characters && before.parties === after.parties) return [];
  const gone = Object.keys(before.parties).filter((id) => !after.parties[id]);
  const purses = gone.map((id) => `debt of ${id}`);
  for (const holder of allHolders(after)) {
    const { id, ledger, accounts } = holder;
    const was = before.characters[id] ?? before.parties[id];
    if (was === holder) continue;
    const banks = Object.keys({ ...was?.accounts, ...accounts });
    purses.push(`gems of ${id}`, ...banks.map((bank) => `account of ${id} at ${bank}`));
    if (ledger !== was?.ledger) purses.push(`debt of ${id}`);
  }
  return purses;
}

function hear(event: GameEvent, { before, after }: AcceptedMove, add: Add): unknown {
  if (!("who" in event)) return;
  const { settings } = after;
  const { who } = event;
  // A share is taken out of the party that they were in, and pooled in the one that they end up in.
  const [left, joined] = [partyWith(before, who), partyWith(after, who)];
  const party = ["debtUnpooled", "accountShared"].includes(event.type) ? (left ?? joined) : (joined ?? left);
  const own = `debt of ${who}`;
  const shared = `debt of ${party?.id}`;
  const gems = `gems of ${who}`;
  const inUse = settings.sharedDebt && party?.members.includes(who) ? shared : own;
  const bank = (amount: number) =>
    "balance" in event && add(`account of ${who} at ${event.settlement}`, amount, event.balance);
  switch (event.type) {
    case "debtChanged":
      if (event.cause.reason === "gems") add(gems, -(event.cause.count ?? 1));
      return add(event.shared ? shared : own, event.amount, event.debt);
    case "entryCorrected":
      return add(inUse, event.amount - event.was, event.debt);
    case "entryStruck":
      return add(inUse, -event.amount, event.debt);
    case "debtPooled":
      return [add(own, -event.amount, 0), add(shared, event.amount, event.debt)];
    case "debtUnpooled": {
      const moved = event.debt - add(own, 0);
      return [add(own, moved), add(shared, -moved)];
    }
    case "gemsGained":
      return add(gems, event.count);
    case "gemsLost":
      return add(gems, -event.count);
    case "seized":
      return add(gems, -event.gems);
    case "deposited":
      return bank(event.amount);
    case "accountShared":
      return [add(`account of ${party?.id} at ${event.settlement}`, -event.amount), bank(event.amount)];
    case "accountMoved":
      return [add(`account of ${event.from} at ${event.settlement}`, -event.amount), bank(event.amount)];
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

/** Debts, gems and bank accounts have changed by just what the events tell of. */
export function auditMoney(step: AcceptedMove): void {
  const { before, after, events } = step;
  const tally = new Map<string, number>();
  const add: Add = (purse, amount, told) => {
    const total = (tally.get(purse) ?? heldIn(before, purse)) + amount;
    tally.set(purse, total);
    ensure(
      total === (told ?? total),
      () => `An event gives ${purse} as ${told}, but the events sum to ${total}.`,
    );
    return total;
  };
  for (const event of events) hear(event, step, add);
  // What was a character's own goes with their sheet.
  const removed = events.flatMap((event) => (event.type === "characterRemoved" ? event.who : []));
  for (const purse of new Set([...tally.keys(), ...changedPurses(step)])) {
    if (removed.some((who) => purse.includes(who))) continue;
    const [held, told] = [heldIn(after, purse), add(purse, 0)];
    ensure(held === told, () => `The ${purse} is ${held}, but the events sum to ${told}.`);
  }
}
