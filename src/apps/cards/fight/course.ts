import { takeWhile } from "es-toolkit";
import { listed, t } from "../../../platform/words.ts";
import type { EventOf } from "../../../rules/core/events.ts";
import type { Card, Part, Presenters } from "../parts.ts";
import { eventLine, sentence } from "../shapes.ts";
import { aftermathChoice } from "./choices.ts";

/** With more than this, a card folds arrivals away, and only counts those who pass. */
const FEW = 4;

function arrival(event: EventOf<"joinedFight">, card: Card): Part {
  const text = card.say(event.weapon ? "Event.joinedFight" : "Fight.joinedUnarmed", event);
  return { kind: "line", text, aside: card.say(`Fight.ground.${event.side}`, event) };
}

export const COURSE_PRESENTERS: Presenters = {
  groupAdded: ({ group, count }) => [
    {
      kind: "verdict",
      tone: "harm",
      text: t(`Fight.group.${group}`),
      detail: t("Event.groupAdded", { count }),
    },
  ],

  joinedFight(event, card) {
    const all = card.events.filter((other) => other.type === "joinedFight");
    if (all.length <= FEW) return [arrival(event, card)];
    if (event !== all.at(-1)) return [];
    return [
      { kind: "details", summary: t("Fight.whoStandsWhere"), parts: all.map((each) => arrival(each, card)) },
    ];
  },

  startsElsewhere: (event, card) => [
    { kind: "line", text: card.say(`Fight.startsElsewhere.${event.because}`, event) },
  ],

  placed: (event, card) => [eventLine(event, card, { aside: card.say(`Fight.ground.${event.side}`, event) })],

  /** Several who pass together share a line. */
  passed(event, card) {
    const from = card.events.indexOf(event);
    if (card.events[from - 1]?.type === "passed") return [];
    const together = takeWhile(card.events.slice(from), ({ type }) => type === "passed") as (typeof event)[];
    if (together.length > FEW)
      return [{ kind: "line", text: t("Fight.manyPass", { number: together.length }) }];
    const names = together.map(({ who }) => card.nameAndImage(who).name);
    return [{ kind: "line", text: t("Event.passed", { names: listed(names), count: names.length }) }];
  },

  fightStarted: ({ surprise }) =>
    surprise ? [{ kind: "line", tone: "harm", text: t("Fight.surprised") }] : [],

  roundBegan: ({ round, outward }) => [
    {
      kind: "line",
      icon: "hourglass",
      text: t("Fight.round", { round }),
      aside: t(outward ? "Fight.outward" : "Fight.inward"),
    },
  ],

  retreatDeclared: ({ side }) => [{ kind: "line", icon: "run", text: t(`Fight.retreating.${side}`) }],

  lastStandBegan: ({ side }) => [{ kind: "line", tone: "harm", text: t(`Fight.lastStand.${side}`) }],

  autopilotRan: ({ party }) => [{ kind: "heading", title: t(party ? "Run.bothSides" : "Run.enemies") }],

  fightEnded: ({ winner, how }, card) => [
    {
      kind: "verdict",
      tone: winner === null ? "plain" : winner === "players" ? "good" : "harm",
      text: t(`Fight.outcome.${winner ?? "neither"}`),
      detail: t(`Fight.ending.${winner ?? "neither"}.${winner ? how : "called"}`),
    },
    ...aftermathChoice(card),
  ],

  knockedDown: sentence("knockout", "harm"),
  knockedBack: sentence("push", "harm"),
  unhorsed: sentence("horse-head", "harm"),
  charged: sentence("horse-head"),
  poisoned: sentence("poison-bottle", "harm"),
  setAlight: sentence("flame", "harm"),
  slainOutright: sentence("skull-crossed-bones", "harm"),
  shieldDestroyed: sentence("broken-shield", "harm"),
  shieldBroken: sentence("broken-shield", "good"),
  scattered: sentence("run"),
};
