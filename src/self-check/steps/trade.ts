import { tradeBookWindow } from "../../apps/trade/book.ts";
import { actorFor } from "../../documents/actor.ts";
import { balanceOf } from "../../rules/debt/ledger.ts";
import { aCharacter, choose, expect, opens, run, type Step } from "../check.ts";

export const TRADE_STEPS: Step[] = [
  {
    name: "A settlement, its market and the trade book; buying, and undo",
    async run() {
      // It would raise the price with each one bought.
      await choose("livingWorld", false);
      const { events } = await run("rollSettlement", { size: "town" });
      const [founded] = events;
      expect(founded?.type === "settlementFounded", "a new settlement");
      const { settlement } = founded;
      await run("writePrice", { settlement, good: "fur", side: "buy", price: 7 });
      await opens(actorFor(settlement)?.sheet, ".cs-goods");
      await opens(tradeBookWindow);

      const buyer = await aCharacter();
      const debt = balanceOf(buyer.system.ledger);
      const { id } = await run("buyGoods", { settlement, who: buyer.ref, good: "fur", count: 2 });
      const furs = () => buyer.items.filter(({ type }) => type === "good").length;
      expect(furs() === 2 && balanceOf(buyer.system.ledger) === debt + 14, "two Fur, and 14 more debt");
      await run("undo", { id });
      expect(furs() === 0 && balanceOf(buyer.system.ledger) === debt, "the deal to be undone");
    },
  },
];
