import * as v from "valibot";
import { wholeNumber } from "../../rules/core/arguments.ts";
import { MAX_TYPED } from "../../rules/core/typed-number.ts";
import { addEntry, correctEntry, splitEntry, strikeEntry } from "../../rules/debt/entries.ts";
import { findTreasure, giveGems } from "../../rules/debt/gems.ts";
import { settleSharing } from "../../rules/debt/sharing.ts";
import { TREASURE_TIERS } from "../../rules/debt/treasure.ts";
import { sellGems } from "../../rules/trade/jeweler.ts";
import { coins, id, name } from "./args.ts";
import { command } from "./command.ts";
import { byGM, own, partyMember } from "./permissions.ts";

const entry = { amount: coins, note: v.optional(name, "") };
const count = wholeNumber(1, MAX_TYPED);

export const LEDGER_COMMANDS = {
  addEntry: command({ ...own, depends: [], args: v.strictObject({ who: id, ...entry }), rule: addEntry }),
  correctEntry: command({
    ...own,
    depends: [],
    args: v.object({ who: id, line: id, ...entry }),
    rule: correctEntry,
  }),
  strikeEntry: command({ ...own, depends: [], args: v.object({ who: id, line: id }), rule: strikeEntry }),
  splitEntry: command({
    may: partyMember,
    depends: [],
    scope: "own",
    args: v.object(entry),
    rule: splitEntry,
  }),
  findTreasure: command({
    may: partyMember,
    depends: [],
    args: v.strictObject({ tier: v.picklist(TREASURE_TIERS) }),
    rule: findTreasure,
  }),
  cashGems: command({ ...own, depends: ["place"], args: v.object({ who: id, count }), rule: sellGems }),
  giveGems: command({ ...own, depends: [], args: v.object({ who: id, count, to: id }), rule: giveGems }),
  settleSharing: command({ ...byGM, card: "public", args: v.object({}), rule: settleSharing }),
};
