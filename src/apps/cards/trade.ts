import { numeral, t } from "../../platform/words.ts";
import { GOODS } from "../../rules/campaign/map/terrain.ts";
import { findSettlement } from "../../rules/campaign/settlement.ts";
import { RAID_ON } from "../../rules/trade/bank.ts";
import type { MarketRolls } from "../../rules/trade/events.ts";
import { GOOD_ICONS, OCCUPATION_ICONS, RANK_ICONS } from "../trade/icons.ts";
import { openSettlement, ruleOnInquiry } from "../trade/open.ts";
import { askingButtons } from "../work/talk-view.ts";
import type { Part, Presenters } from "./parts.ts";
import { die, eventLine } from "./shapes.ts";
import { campaignOn } from "./world/parties.ts";

function marketDice(rolls: MarketRolls): Part {
  const parts = GOODS.map((good): Part => ({
    kind: "roll",
    faces: [...rolls[good].join("")].map(Number),
    label: t(`Term.good.${good}`),
    outcome: rolls[good].join(", "),
  }));
  return { kind: "details", summary: t("Trade.card.marketDice"), parts };
}

export const TRADE_PRESENTERS: Presenters = {
  settlementFounded(event, card) {
    const { rank, rolls } = event;
    const text = card.say(rank ? "Event.settlementFounded" : "Trade.card.unrepresented", event);
    return [{ kind: "line", text, ...(rank && { icon: RANK_ICONS[rank] }) }, marketDice(rolls)];
  },

  marketRolled: (event, card) => [eventLine(event, card), marketDice(event.rolls)],

  settlementEntered(event, card) {
    const label = t("Trade.card.visit");
    const visit = {
      label,
      key: event.settlement,
      icon: "scales",
      press: () => openSettlement(event.settlement),
    };
    const campaign = campaignOn(card);
    const town = findSettlement(campaign, event.settlement);
    return [
      eventLine(event, card),
      { kind: "buttons", buttons: [visit, ...(town ? askingButtons(campaign, town) : [])] },
    ];
  },

  goodsBought(event, card) {
    const text = card.say(event.total === undefined ? "Event.goodsBought" : "Living.market.bought", event);
    return [{ kind: "line", icon: GOOD_ICONS[event.good], text }];
  },

  goodsSold(event, card) {
    const { good, profit } = event;
    const aside = t(profit < 0 ? "Trade.card.loss" : "Trade.card.profit", {
      coins: numeral(Math.abs(profit)),
    });
    const tone = profit < 0 ? "harm" : "good";
    return [eventLine(event, card, { icon: GOOD_ICONS[good], aside, tone })];
  },

  captiveRansomed: (event, card) => [
    {
      kind: "roll",
      faces: event.roll.faces,
      label: card.say("Event.captiveRansomed", event),
      detail: t("Trade.card.ransom", { roll: event.roll.total, bonus: event.bonus }),
      outcome: numeral(event.roll.total + event.bonus),
    },
  ],

  witchHired: (event, card) => [
    {
      kind: "line",
      icon: OCCUPATION_ICONS.witch,
      text: card.say(`Trade.card.witch.${event.witchery}`, event),
    },
  ],

  bankRaid(event, card) {
    const spared = event.die < RAID_ON ? "Trade.card.noRaid" : "Trade.card.nothingOwed";
    const detail = card.say(event.taken > 0 ? "Trade.card.raided" : spared, event);
    return [die(event.die, card.say("Event.bankRaid", event), detail)];
  },

  archiveAsked(event, card) {
    const asked = eventLine(event, card, { icon: "bookshelf" });
    if (card.campaign.day !== event.day) return [asked];
    const rule = { label: t("Trade.archive.rule"), solid: true, press: () => ruleOnInquiry(event) };
    return [
      asked,
      { kind: "buttons", buttons: game.user.isGM ? [rule] : [], hint: t("Trade.archive.waiting") },
    ];
  },

  archiveAnswered: ({ finding }) => [
    {
      kind: "verdict",
      tone: finding === "found" ? "good" : "harm",
      text: t(`Trade.archive.${finding}.verdict`),
      detail: t(`Trade.archive.${finding}.detail`),
    },
  ],
};
