import { numeral, t } from "../../../platform/words.ts";
import { helpFor } from "../../../rules/house-points/help.ts";
import { commandButton } from "../../base/buttons.ts";
import type { Part, Presenters } from "../parts.ts";
import { buttonsFor } from "../shapes.ts";
import { answerRow, isOpen } from "./requests.ts";

function taskName(task: string): string {
  return t(task === "strike" ? "Help.strike" : `Term.skill.${task}`);
}

export const TEST_RULE_PRESENTERS: Presenters = {
  helpAsked({ who: to, task, helpers, request }, card) {
    const { campaign } = card;
    const { name, img } = card.nameAndImage(to);
    const parts: Part[] = [
      { kind: "heading", title: taskName(task), subtitle: t("Help.asks", { name }), img },
    ];
    const helped = campaign.characters[to];
    if (!helped) return parts;
    const answer = task === "strike" ? [] : answerRow(card, helped, { skill: task, request }, true);
    if (!campaign.settings.assistance || !isOpen(helped, request)) return [...parts, ...answer];
    const given = helpFor(campaign, helped, task);
    for (const { who, bonus } of helpers) {
      const help = commandButton(card.say("Help.give", { who, bonus }), "assist", { who, to, task });
      if (!given.some(({ by }) => by === who)) parts.push(...buttonsFor(who, [help]));
      else
        parts.push({
          kind: "line",
          tone: "good",
          text: card.say("Help.given", { who }),
          aside: numeral(bonus, true),
        });
    }
    return [...parts, ...answer];
  },

  assisted: ({ who, to, task, bonus }, card) => [
    {
      kind: "line",
      tone: "good",
      text: card.say("Event.assisted", { who, to, task: taskName(task) }),
      aside: numeral(bonus, true),
    },
  ],

  rerollOffered(event, card) {
    const { who, nth, ways } = event;
    const buttons = ways.map((way) =>
      commandButton(card.say(`Reroll.for.${way}`, event), "reroll", { id: card.id, who, nth, way }),
    );
    return buttonsFor(who, buttons, card.say("Reroll.hint", event));
  },

  rerolled: (event, card) => [
    { kind: "line", icon: "cycle", text: card.say(`Reroll.done.${event.way}`, event) },
  ],
};
