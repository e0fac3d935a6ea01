import { numeral, t } from "../../../platform/words.ts";
import type { EventOf } from "../../../rules/core/events.ts";
import { itemsOfType } from "../../../rules/items/item.ts";
import { offerView } from "../../character/choices.ts";
import { coatWith } from "../../character/item-tasks.ts";
import { SKILL_ICONS } from "../../character/skill-looks.ts";
import { coinsText } from "../../ledger/words.ts";
import { perform } from "../../perform.ts";
import type { Card, Part, Presenters } from "../parts.ts";
import { ruledOn, ruling } from "../rulings.ts";
import { buttonsFor, eventLine } from "../shapes.ts";
import { answerRow } from "./requests.ts";

function scale(pips: number, die: number): Part {
  const faces = [1, 2, 3, 4, 5, 6].map((face) => ({ face, passes: face <= pips, rolled: face === die }));
  return { kind: "scale", faces, needs: t("Test.needs", { count: pips }), fails: t("Test.fails") };
}

/** Where each pip came from. */
function workingOf(event: EventOf<"tested">, card: Card): string {
  let working = card.say(event.item ? "Test.withItem" : "Test.noItem", event);
  if (event.modifier) working = t("Test.modified", { working, amount: numeral(event.modifier, true) });
  return event.help ? t("Test.helped", { working, amount: numeral(event.help, true) }) : working;
}

export const SKILL_PRESENTERS: Presenters = {
  tested(event, card) {
    const { who, skill, pips, die, faces, passed, turned } = event;
    const working = workingOf(event, card);
    const detail = die === null ? working : t("Test.rolled", { die, working });
    const chances: Part[] =
      faces.length > 1 ? [{ kind: "roll", faces, label: t("Test.secondChance", { die }) }] : [];
    return [
      {
        kind: "heading",
        title: t(`Term.skill.${skill}`),
        subtitle: card.say("Test.subtitle", event),
        img: card.nameAndImage(who).img,
        icon: SKILL_ICONS[skill],
      },
      ...chances,
      die === null
        ? { kind: "line", text: t(pips === 6 ? "Test.certain" : "Test.untrained") }
        : scale(pips, die),
      {
        kind: "verdict",
        tone: passed ? "good" : "harm",
        text: t(passed ? "Test.success" : "Test.failure"),
        detail: ruledOn(detail, turned),
      },
      ...ruling(event, card, passed),
    ];
  },

  effectWithheld({ who, skill, why }, card) {
    const line: Part = {
      kind: "line",
      text: t("Test.withheld", { why: card.say(`Refusal.${why.reason}`, why) }),
    };
    const anyway = { label: t("Test.overrule"), press: () => perform("useSkill", { who, skill }, true) };
    return [line, ...buttonsFor(who, game.user.isGM && why.reason === "usedToday" ? [anyway] : [])];
  },

  choicesOffered({ who, skill, count, offer: id = "" }, card) {
    const character = card.campaign.characters[who];
    const open = character?.offers[skill];
    const isNewest = open?.id === id && open.left === count;
    const offer = character && isNewest && offerView(card.campaign, character, skill);
    if (!offer) return [];

    return [{ kind: "line", text: offer.prompt, detail: offer.otherwise }, ...buttonsFor(who, offer.choices)];
  },

  gathered(event, card) {
    const { who, item } = event;
    const line = eventLine(event, card, { tone: "good", icon: "swap-bag" });
    if (event.slug !== "poison") return [line];
    const character = card.campaign.characters[who];
    const dose = character && itemsOfType(character, "gear").find(({ venom }) => venom === "poison");
    const coat = { label: card.say("Task.coatWith", { item }), press: () => dose && coatWith(who, dose.id) };
    return [line, ...buttonsFor(who, dose ? [coat] : [])];
  },

  coinsRolled: ({ skill, coins }) => [
    {
      kind: "roll",
      faces: coins.faces,
      label: t(`Test.coins.${skill}`),
      outcome: coinsText(coins.total),
    },
  ],

  testRequested(event, card) {
    const { among, skill } = event;
    const asked = among.flatMap((who) => card.campaign.characters[who] ?? []);
    const rows = asked.flatMap((character) => answerRow(card, character, event));
    const title = t(`Term.skill.${skill}`);
    return [{ kind: "heading", title, subtitle: t("Request.subtitle"), icon: SKILL_ICONS[skill] }, ...rows];
  },
};
