import { numeral, t } from "../../../platform/words.ts";
import { oddsOf } from "../../../rules/character/skill-test.ts";
import { helpFor } from "../../../rules/house-rules/help.ts";
import { commandButton } from "../../base/buttons.ts";
import type { Part, Presenters } from "../parts.ts";
import { buttonsFor } from "../shapes.ts";

function taskName(task: string): string {
  return t(task === "strike" ? "Help.strike" : `Term.skill.${task}`);
}

export const TEST_RULE_PRESENTERS: Presenters = {
  helpAsked({ who: to, task, helpers }, card) {
    const { campaign } = card;
    const { name, img } = card.likeness(to);
    const parts: Part[] = [
      { kind: "heading", title: taskName(task), subtitle: t("Help.asks", { name }), img },
    ];
    const helped = campaign.characters[to];
    if (!helped) return parts;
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
    if (task === "strike") return parts;
    const label = card.say("Request.roll", { who: to, pips: oddsOf(campaign, helped, task).pips });
    return [
      ...parts,
      ...buttonsFor(to, [commandButton(label, "useSkill", { who: to, skill: task }, { solid: true })]),
    ];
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
