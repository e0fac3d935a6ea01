import { numeral, t } from "../../platform/words.ts";
import { SKILL_ICONS } from "../character/skill-icons.ts";
import type { Part, Presenters } from "./parts.ts";

function scale(pips: number, die: number): Part {
  const faces = [1, 2, 3, 4, 5, 6].map((face) => ({ face, passes: face <= pips, rolled: face === die }));
  return { kind: "scale", faces, needs: t("Test.needs", { count: pips }), fails: t("Test.fails") };
}

export const CHARACTER_PRESENTERS: Presenters = {
  tested(event, card) {
    const { who, skill, pips, die, item, passed } = event;
    const working = card.say(item ? "Test.withItem" : "Test.noItem", event);
    return [
      {
        kind: "heading",
        title: t(`Term.skill.${skill}`),
        subtitle: card.say("Test.subtitle", event),
        img: card.likeness(who).img,
        icon: SKILL_ICONS[skill],
      },
      die === null ? { kind: "line", text: t(passed ? "Test.certain" : "Test.untrained") } : scale(pips, die),
      {
        kind: "verdict",
        tone: passed ? "good" : "harm",
        text: t(passed ? "Test.success" : "Test.failure"),
        detail: die === null ? working : t("Test.rolled", { die, working }),
      },
    ];
  },

  debtChanged: (event, card) => [
    {
      kind: "line",
      text: card.say(event.debt < 0 ? "Debt.nowSaved" : "Debt.nowOwes", {
        who: event.who,
        coins: numeral(Math.abs(event.debt)),
      }),
      aside: numeral(event.amount, true),
      tone: event.amount > 0 ? "harm" : "good",
    },
  ],
};
