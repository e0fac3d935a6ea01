import { partition } from "es-toolkit";
import { numeral, t } from "../../platform/words.ts";
import { isGrave, lives } from "../../rules/combat/aftermath/plan.ts";
import type { Id } from "../../rules/core/actor.ts";
import { DECISIVE_LEAD } from "../../rules/house-points/chase.ts";
import { openAftermath } from "../aftermath/open.ts";
import { type Button } from "../base/buttons.ts";
import { aftermathButton } from "../fight/answers.ts";
import { performIn } from "../fight/switching.ts";
import type { Card, Layouts, Part, Presenters } from "./parts.ts";
import { heirOffer } from "./people.ts";
import { buttonRow, die, namesOf, sentence } from "./shapes.ts";

function heading(title: string, subtitle: string): Part {
  return { kind: "heading", title, subtitle, icon: "crossed-sabres" };
}

/** The buttons go once the fight has moved past this stage. */
function whileWaiting({ campaign }: Card, id: Id, stage: "chase" | "aftermath", buttons: Button[]): Part[] {
  const fight = campaign.fights[id];
  const now = fight?.aftermath ? "aftermath" : fight?.chase && "chase";
  return now === stage ? [{ kind: "buttons", buttons }] : [];
}

function folded(summary: string, parts: Part[]): Part[] {
  return parts.length > 3 ? [{ kind: "details", summary, parts }] : parts;
}

function rolled(card: Card): Part[] {
  const partsOf = (chosen: (type: string) => boolean): Part[] =>
    card.events.filter(({ type }) => chosen(type)).flatMap(card.present);
  const rolls = partsOf((type) => type === "verdictRolled");
  const summary = t("Aftermath.rolls", { count: rolls.length });
  return [
    ...partsOf((type) => type === "chaseRolled"),
    ...folded(summary, rolls),
    ...partsOf((type) => type !== "verdictRolled" && type !== "chaseRolled"),
  ];
}

/** The party's fates and spoils come first. Being stripped is one line, and a crowd of foes is folded away. */
function applied(card: Card): Part[] {
  const stripped = card.events.flatMap((event) =>
    event.type === "lotMet" && event.lot === "stripped" ? event.who : [],
  );
  const told = card.events.filter((event) => event.type !== "lost" || !stripped.includes(event.who));
  const [closing, rest] = partition(told, ({ type }) => type === "fightClosed");
  const [foes, party] = partition(rest, (event) => event.type === "lotMet" && event.side === "enemies");
  const summary = t("Aftermath.foes", { count: foes.length });
  return [...[...closing, ...party].flatMap(card.present), ...folded(summary, foes.flatMap(card.present))];
}

export const AFTERMATH_LAYOUTS: Layouts = {
  rollAftermath: rolled,
  runChase: rolled,
  applyAftermath: applied,
};

export const AFTERMATH_PRESENTERS: Presenters = {
  aftermathRevealed(event, card) {
    const button = aftermathButton(card.campaign);
    return [...sentence("crossed-sabres")(event, card), ...buttonRow(button ? [button] : [])];
  },

  aftermathWaits: ({ fight, winner }, card) => [
    {
      kind: "verdict",
      tone: winner ? (winner === "players" ? "good" : "harm") : "plain",
      text: t(`Fight.outcome.${winner ?? "neither"}`),
    },
    ...whileWaiting(card, fight, "aftermath", [
      { label: t("Aftermath.open"), key: "aftermath", solid: true, press: () => openAftermath(fight) },
    ]),
  ],

  fightClosed: ({ winner }) => [heading(t(`Fight.outcome.${winner ?? "neither"}`), t("Aftermath.title"))],

  verdictRolled({ who, roll }, card) {
    if (!roll) return [];
    const outcome = t(`Aftermath.${roll.passed ? "passed" : "failed"}.${roll.test}`);
    return [die(roll.die, card.nameAndImage(who).name, t(`Aftermath.test.${roll.test}`, roll), outcome)];
  },

  lotMet: (event, card) => [
    {
      kind: "line",
      text: card.say(`Aftermath.met.${event.lot}`, event),
      ...(isGrave(event.lot) && { tone: "harm" }),
    },
    ...(event.side === "players" && !lives(event.lot) ? heirOffer(event.who, card) : []),
  ],

  chaseBegan: ({ fight, prey }, card) => [
    heading(t(`Chase.${prey}.title`), t(`Chase.${prey}.about`)),
    ...whileWaiting(card, fight, "chase", [
      {
        label: t("Chase.rollItOut"),
        solid: true,
        press: () => performIn(fight, "runChase", { rollItOut: true }),
      },
      { label: t("Chase.open"), press: () => openAftermath(fight) },
    ]),
  ],

  chaseRolled({ prey, runners, pips, faces, lead }, card) {
    const end = Math.abs(lead) >= DECISIVE_LEAD && t(`Chase.${prey}.${lead > 0 ? "win" : "lose"}`);
    return [
      {
        kind: "roll",
        faces,
        label: namesOf(card, runners),
        detail: t("Test.needs", { count: pips }),
        outcome: end || t("Chase.lead", { lead: numeral(lead, true) }),
      },
    ];
  },
};
