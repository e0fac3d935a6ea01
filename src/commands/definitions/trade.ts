import { uniq } from "es-toolkit";
import * as v from "valibot";
import type { Id } from "../../rules/core/actor.ts";
import { flag, wholeNumber } from "../../rules/core/arguments.ts";
import { MAX_TYPED } from "../../rules/core/typed-number.ts";
import { askArchive, RESEARCH_SKILLS, searchArchive } from "../../rules/house-rules/archives.ts";
import { commission, QUALITIES } from "../../rules/house-rules/mastercraft.ts";
import { markFound, sellUsed } from "../../rules/house-rules/used-goods.ts";
import { deposit, withdraw } from "../../rules/trade/bank.ts";
import { buyGoods, fillSlots, sellAll, sellGoods } from "../../rules/trade/market.ts";
import { quoted } from "../../rules/trade/quotes.ts";
import { ransomCaptives, stayAtInn } from "../../rules/trade/services.ts";
import { buyInTown } from "../../rules/trade/shops.ts";
import { hireWitch, visitBarber, WITCHERIES } from "../../rules/world/services.ts";
import { good, id, name, question } from "./args.ts";
import { command, type Permission } from "./command.ts";
import { byGM, gmOnly, mayActFor, own, ownerOfWho, partyMember } from "./permissions.ts";

/** The price that the sender saw. */
const quote = { coins: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)) };

/** One character's business in a settlement. */
const visit = { settlement: id, who: id };

/** The business of several characters at once. */
const groupVisit = { settlement: id, traders: v.pipe(v.array(id), v.transform(uniq)) };

const ownerOfTraders: Permission<{ traders: Id[] }> = (sender, { traders }, campaign) =>
  traders.every((who) => mayActFor(sender, who, campaign));

/** A deal changes only the dealers, so it needs no GM unless the party shares its debt or the market answers. */
const ownDeals = { may: ownerOfTraders, scope: "own" } as const;

const MOST_IN_A_DEAL = 100;

const deal = v.object({ ...visit, ...quote, good, count: v.optional(wholeNumber(1, MOST_IN_A_DEAL), 1) });

const transfer = v.object({ ...visit, amount: wholeNumber(1, MAX_TYPED) });

export const DEALING_COMMANDS = {
  buyGoods: command({ ...own, args: deal, rule: quoted(buyGoods) }),
  sellGoods: command({ ...own, args: deal, rule: quoted(sellGoods) }),
  fillSlots: command({
    ...ownDeals,
    args: v.object({
      ...groupVisit,
      ...quote,
      good,
      load: v.optional(v.record(id, wholeNumber(0, MAX_TYPED))),
    }),
    rule: quoted(fillSlots),
  }),
  sellAll: command({
    ...ownDeals,
    args: v.object({ ...groupVisit, ...quote, good: v.nullish(good, null) }),
    rule: quoted(sellAll),
  }),
  buyInTown: command({
    ...own,
    args: v.object({ ...visit, ...quote, slug: v.string() }),
    rule: quoted(buyInTown),
  }),
  ransomCaptives: command({ ...ownDeals, args: v.object(groupVisit), rule: ransomCaptives }),
  stayAtInn: command({ ...ownDeals, args: v.object({ ...groupVisit, ...quote }), rule: quoted(stayAtInn) }),
  visitBarber: command({ may: partyMember, args: v.object({ settlement: id }), rule: visitBarber }),
  hireWitch: command({
    may: ownerOfWho,
    args: v.object({ ...visit, witchery: v.picklist(WITCHERIES) }),
    scope: ({ witchery }) => (witchery === "rune" ? "own" : "shared"),
    rule: hireWitch,
  }),
  deposit: command({ may: ownerOfWho, args: transfer, rule: deposit }),
  withdraw: command({ may: ownerOfWho, args: transfer, rule: withdraw }),
};

const inquiry = { ...visit, question: v.pipe(question, v.nonEmpty()), skill: v.picklist(RESEARCH_SKILLS) };

export const HOUSE_RULE_COMMANDS = {
  askArchive: command({ may: ownerOfWho, scope: "card", args: v.object(inquiry), rule: askArchive }),
  searchArchive: command({
    may: gmOnly,
    args: v.object({ ...inquiry, holds: v.nullish(v.boolean(), null), needsEtiquette: flag }),
    rule: searchArchive,
  }),
  sellUsed: command({ ...own, args: v.object({ ...visit, ...quote, item: id }), rule: quoted(sellUsed) }),
  markFound: command({ ...byGM, args: v.object({ who: id, item: id, found: v.boolean() }), rule: markFound }),
  commission: command({
    ...own,
    args: v.object({
      ...visit,
      ...quote,
      slug: v.string(),
      qualities: v.array(v.picklist(QUALITIES)),
      name: v.pipe(name, v.nonEmpty()),
    }),
    rule: quoted(commission),
  }),
};
