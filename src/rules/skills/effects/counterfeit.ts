import { requireNoFight } from "../../campaign/busy.ts";
import { characterOf, type Campaign } from "../../campaign/campaign.ts";
import type { Character } from "../../campaign/character.ts";
import { useDaily } from "../../character/daily.ts";
import { closePayment, paymentLinesOf, whyWary } from "../../character/payments.ts";
import { oddsOf, testSkill } from "../../character/skill-test.ts";
import type { Id } from "../../core/actor.ts";
import { forbid, forbidIf, refuse, type Play } from "../../core/play.ts";
import { addDebt, type LedgerLine } from "../../debt/ledger.ts";
import { itemsOfType } from "../../items/item.ts";
import { sendAgentsAfterCounterfeiter } from "../../world/pursuit/pursuers.ts";
import type { SkillEffect } from "../skill-effect.ts";

/** The payments that a character could still cancel, oldest first. */
export function paymentsOf(campaign: Campaign, character: Character): Id[] {
  return paymentLinesOf(campaign, character).flatMap(({ payment, paidIn }) =>
    payment && !whyWary(campaign, paidIn) ? payment : [],
  );
}

/** Gives back every payer's share. The Goods that it bought have now cost nothing. */
function cancel(play: Play, line: LedgerLine | undefined): void {
  const { campaign } = play;
  const { payment, paidIn = "" } = line ?? {};
  if (!payment) return;
  for (const { payer, amount } of closePayment(campaign, payment))
    addDebt(play, payer, -amount, { reason: "counterfeit" });
  const goods = Object.values(campaign.characters).flatMap((holder) => itemsOfType(holder, "good"));
  for (const good of goods) if (good.payment === payment) good.paid = 0;
  const settlement = campaign.settlements[paidIn];
  if (settlement) settlement.fooledOn = campaign.day;
}

/** A plain test is about the day's latest payment. */
export const counterfeit: SkillEffect = {
  daily: "counterfeit",
  risky: true,
  barred(campaign, forger) {
    if (paymentsOf(campaign, forger).length > 0) return undefined;
    const latest = paymentLinesOf(campaign, forger).at(-1);
    return whyWary(campaign, latest?.paidIn) ?? { reason: "nothingPaidToday", who: forger.id };
  },
  passed: {
    apply(play, forger) {
      const lines = paymentLinesOf(play.campaign, forger);
      cancel(
        play,
        lines.findLast(({ paidIn }) => play.overruled || !whyWary(play.campaign, paidIn)),
      );
    },
  },
  failed: { apply: (play) => sendAgentsAfterCounterfeiter(play) },
};

export function counterfeitPayment(play: Play, { who, payment }: { who: Id; payment: Id }): void {
  const forger = characterOf(play.campaign, who);
  const line =
    paymentLinesOf(play.campaign, forger).find((open) => open.payment === payment) ??
    refuse({ reason: "paymentSettled" });
  requireNoFight(play, [who]);
  if (oddsOf(play.campaign, forger, "counterfeit").pips === 0) forbid(play, { reason: "noChance", who });
  useDaily(play, forger, "counterfeit");
  forbidIf(play, whyWary(play.campaign, line.paidIn));
  if (testSkill(play, forger, "counterfeit")) cancel(play, line);
  else sendAgentsAfterCounterfeiter(play);
}
