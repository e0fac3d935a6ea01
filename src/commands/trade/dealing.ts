import * as v from "valibot";
import { wholeNumber } from "../../rules/arguments.ts";
import { deposit, withdraw } from "../../rules/trade/bank.ts";
import { buyGoods, fillSlots, sellAll, sellGoods } from "../../rules/trade/market.ts";
import { ransomCaptives, stayAtInn, visitBarber } from "../../rules/trade/services.ts";
import { buyInTown, hireWitch, WITCHERIES } from "../../rules/trade/shops.ts";
import { MAX_TYPED } from "../../rules/typed-number.ts";
import { id } from "../args.ts";
import { command } from "../define.ts";
import { own, ownerOfWho, partyMember } from "../permissions.ts";
import { crowd, good, ownDeals, visit } from "./args.ts";

const MOST_IN_A_DEAL = 100;

const deal = v.object({ ...visit, good, count: v.optional(wholeNumber(1, MOST_IN_A_DEAL), 1) });

const transfer = v.object({ ...visit, amount: wholeNumber(1, MAX_TYPED) });

export const DEALING_COMMANDS = {
  buyGoods: command({ ...own, args: deal, rule: buyGoods }),
  sellGoods: command({ ...own, args: deal, rule: sellGoods }),
  fillSlots: command({ ...ownDeals, args: v.object({ ...crowd, good }), rule: fillSlots }),
  sellAll: command({ ...ownDeals, args: v.object({ ...crowd, good: v.nullish(good, null) }), rule: sellAll }),
  buyInTown: command({ ...own, args: v.object({ ...visit, slug: v.string() }), rule: buyInTown }),
  ransomCaptives: command({ ...ownDeals, args: v.object(crowd), rule: ransomCaptives }),
  stayAtInn: command({ ...ownDeals, args: v.object(crowd), rule: stayAtInn }),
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
