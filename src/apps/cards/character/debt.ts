import { numeral, t } from "../../../platform/words.ts";
import { DAYS_OF_WARNING } from "../../../rules/campaign/party.ts";
import { whyUsedToday } from "../../../rules/character/daily.ts";
import { oddsOf } from "../../../rules/character/skill-test.ts";
import type { Id } from "../../../rules/core/actor.ts";
import { paymentsOf } from "../../../rules/skills/effects/counterfeit.ts";
import { commandButton } from "../../base/buttons.ts";
import { causeText, coinsText } from "../../ledger/words.ts";
import { noChanceNote } from "../../no-chance.ts";
import type { Card, Part, Presenters } from "../parts.ts";
import { buttonsFor, eventLine } from "../shapes.ts";

function debtText(card: Card, who: Id, debt: number): string {
  return card.say(debt < 0 ? "Debt.nowSaved" : "Debt.nowOwes", { who, coins: numeral(Math.abs(debt)) });
}

function entry(text: string, detail: string, amount: number): Part {
  return { kind: "line", text, detail, aside: numeral(amount, true), tone: amount > 0 ? "harm" : "good" };
}

export const DEBT_PRESENTERS: Presenters = {
  debtChanged({ who, amount, debt, cause, shared }, card) {
    const coins = numeral(Math.abs(debt));
    const now = shared
      ? t(debt < 0 ? "Debt.partySaved" : "Debt.partyOwes", { coins })
      : debtText(card, who, debt);
    return [entry(now, causeText(cause), amount)];
  },

  entryCorrected({ who, was, amount, debt, cause }, card) {
    const detail = t("Debt.corrected", { cause: causeText(cause), was: numeral(was, true) });
    return [entry(debtText(card, who, debt), detail, amount)];
  },

  entryStruck: ({ who, amount, debt, cause }, card) => [
    entry(debtText(card, who, debt), t("Debt.struck", { cause: causeText(cause) }), -amount),
  ],

  debtPooled: ({ who, amount, debt }, card) => [
    {
      kind: "line",
      text: card.say("Event.debtPooled", { who, amount: numeral(amount), debt: numeral(debt) }),
    },
  ],

  debtUnpooled: ({ who, debt }, card) => [{ kind: "line", text: debtText(card, who, debt) }],

  counterfeitOffered({ who, payment, day }, card) {
    const { campaign } = card;
    // Every old card is asked at every change, and must not search the ledger.
    if (day !== undefined && day !== campaign.day) return [];
    const forger = campaign.characters[who];
    if (
      !forger ||
      whyUsedToday(campaign, forger, "counterfeit") ||
      !paymentsOf(campaign, forger).includes(payment)
    )
      return [];
    const label = card.say("Debt.counterfeit", { who, pips: oddsOf(campaign, forger, "counterfeit").pips });
    const note = noChanceNote(campaign, forger, "counterfeit");
    const button = commandButton(label, "counterfeit", { who, payment }, { icon: "coinflip", note });
    return buttonsFor(who, [button], t("Debt.counterfeitRisk"));
  },

  treasureFound({ tier, coins, gems }) {
    const label = t(`Treasure.tier.${tier}`);
    const outcome = coinsText(coins.total);
    const parts: Part[] = [{ kind: "roll", faces: coins.faces, label, outcome }];
    if (gems.faces.length)
      parts.push({ kind: "roll", faces: gems.faces, label: t("Gems.count", { count: gems.total }) });
    return parts;
  },

  debtClock: (event, card) => [
    eventLine(event, card, { icon: "hourglass", tone: event.count <= DAYS_OF_WARNING ? "harm" : "plain" }),
  ],
};
