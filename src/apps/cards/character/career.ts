import { numeral, t } from "../../../platform/words.ts";
import { canAdvance } from "../../../rules/character/vocation.ts";
import type { Id } from "../../../rules/core/actor.ts";
import type { Button } from "../../base/buttons.ts";
import { openSheet } from "../../base/open.ts";
import { openAdvance } from "../../character/open.ts";
import { promptText } from "../../chronicle/prompt.ts";
import { toneOf } from "../../party/oracle.ts";
import type { Card, Layouts, Part, Presenters } from "../parts.ts";
import { buttonsFor, eventLine, namesOf } from "../shapes.ts";

function sheetButton(label: string, who: Id): Button {
  return { label, key: who, press: () => openSheet(who) };
}

export const CAREER_PRESENTERS: Presenters = {
  vocationTaken: ({ who, item }, card) => [
    {
      kind: "heading",
      title: card.nameAndImage(who).name,
      subtitle: card.nameAndImage(item).name,
      img: card.nameAndImage(who).img,
    },
  ],

  packTaken: ({ items }, card) =>
    items.length ? [{ kind: "line", icon: "swap-bag", text: namesOf(card, items) }] : [],

  advanced: (event, card) => [
    { kind: "verdict", tone: "good", text: t("Advance.done"), detail: card.say("Event.advanced", event) },
  ],

  advanceOffered(event, card) {
    const { who } = event;
    const character = card.campaign.characters[who];
    const advance = { label: card.say("Advance.offer", event), solid: true, press: () => openAdvance(who) };
    return [
      eventLine(event, card, { tone: "good", icon: "laurels" }),
      ...buttonsFor(who, character && canAdvance(card.campaign, character) ? [advance] : []),
    ];
  },

  slotsOverflow: (event, card) => [
    eventLine(event, card, { tone: "harm", icon: "hazard-sign" }),
    ...buttonsFor(event.who, [sheetButton(card.say("Builder.open", event), event.who)]),
  ],

  staminaRestored: (event, card) => [
    eventLine(event, card, { tone: "good", aside: numeral(event.amount, true) }),
  ],

  runeTookEffect: ({ effect, roll }) => {
    const label = t(`Rune.effect.${effect}`, { count: roll.total });
    return [roll.faces.length ? { kind: "roll", faces: roll.faces, label } : { kind: "line", text: label }];
  },

  oracleAnswered: ({ question, answer, faces }) => [
    { kind: "heading", title: t("Oracle.title"), icon: "crystal-ball" },
    { kind: "roll", faces, label: question || t("Oracle.unspoken") },
    { kind: "verdict", tone: toneOf(answer), text: t(`Term.answer.${answer}`) },
  ],

  oraclePrompted: ({ faces }) => [
    { kind: "roll", faces, label: t("Prompt.label"), outcome: promptText(faces) },
  ],
};

/** A newcomer is their name, what they carry and what they owe. */
function newcomers(card: Card): Part[] {
  return card.events.flatMap((event) => {
    if (event.type === "joinedParty")
      return buttonsFor(event.who, [sheetButton(card.say("Builder.open", event), event.who)]);
    return event.type === "gained" || event.type === "counterfeitOffered" ? [] : card.present(event);
  });
}

export const CAREER_LAYOUTS: Layouts = {
  createCharacter: newcomers,
  createRandom: newcomers,
  nameHeir: newcomers,
};
