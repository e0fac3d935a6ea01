import { listed, numeral, t } from "../../platform/words.ts";
import { isGrave } from "../../rules/combat/aftermath/plan.ts";
import { DECISIVE_LEAD } from "../../rules/house-rules/chase.ts";
import { openAftermath } from "../aftermath/open.ts";
import { commandButton, type Card, type Layouts, type Part, type Presenters } from "./parts.ts";

function heading(title: string, subtitle: string): Part {
  return { kind: "heading", title, subtitle, icon: "crossed-sabres" };
}

/** What is still to be done about the fight's end, for as long as it is. */
function nextSteps({ campaign: { fight } }: Card): Part[] {
  if (!fight?.aftermath && !fight?.chase) return [];
  const open = { label: t(fight.aftermath ? "Aftermath.open" : "Chase.open"), press: openAftermath };
  const rollItOut = commandButton(t("Chase.rollItOut"), "runChase", { rollItOut: true }, { solid: true });
  return [{ kind: "buttons", buttons: fight.aftermath ? [{ ...open, solid: true }] : [rollItOut, open] }];
}

/** The dice of a big fight are folded away. */
function rolled(card: Card): Part[] {
  const rolls = card.events.filter(({ type }) => type === "verdictRolled").flatMap(card.present);
  const rest = card.events.filter(({ type }) => type !== "verdictRolled").flatMap(card.present);
  const summary = t("Aftermath.rolls", { count: rolls.length });
  const dice: Part[] = rolls.length > 3 ? [{ kind: "details", summary, parts: rolls }] : rolls;
  return [...rest, ...dice, ...nextSteps(card)];
}

export const AFTERMATH_LAYOUTS: Layouts = {
  rollAftermath: rolled,
  runChase: rolled,
  applyAftermath(card) {
    const closing = card.events.filter(({ type }) => type === "fightClosed");
    return [...closing, ...card.events.filter((event) => !closing.includes(event))].flatMap(card.present);
  },
};

export const AFTERMATH_PRESENTERS: Presenters = {
  aftermathWaits: ({ winner }) => [
    heading(t(`Aftermath.winner.${winner ?? "nobody"}`), t("Aftermath.waits")),
  ],

  fightClosed: ({ winner }) => [heading(t(`Aftermath.winner.${winner ?? "nobody"}`), t("Aftermath.title"))],

  verdictRolled: ({ who, roll }, card) =>
    roll
      ? [
          {
            kind: "roll",
            faces: [roll.die],
            label: card.likeness(who).name,
            detail: t(`Aftermath.test.${roll.test}`, roll),
            outcome: t(`Aftermath.${roll.passed ? "passed" : "failed"}.${roll.test}`),
          },
        ]
      : [],

  lotMet: (event, card) => [
    {
      kind: "line",
      text: card.say(`Aftermath.met.${event.lot}`, event),
      ...(isGrave(event.lot) && { tone: "harm" }),
    },
  ],

  chaseBegan: ({ prey }) => [heading(t(`Chase.${prey}.title`), t(`Chase.${prey}.about`))],

  chaseRolled({ prey, runners, pips, faces, lead }, card) {
    const end = Math.abs(lead) >= DECISIVE_LEAD && t(`Chase.${prey}.${lead > 0 ? "win" : "lose"}`);
    return [
      {
        kind: "roll",
        faces,
        label: listed(runners.map((who) => card.likeness(who).name)),
        detail: t("Test.needs", { count: pips }),
        outcome: end || t("Chase.lead", { lead: numeral(lead, true) }),
      },
    ];
  },
};
