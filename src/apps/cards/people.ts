import { t } from "../../platform/words.ts";
import type { Id } from "../../rules/core/actor.ts";
import type { EventOf } from "../../rules/core/events.ts";
import { openSheet } from "../base/open.ts";
import { wageText } from "../people/buttons.ts";
import { heirButtons, legacyText } from "../people/heirs.ts";
import type { Card, Part, Presenters } from "./parts.ts";
import { buttonRow, buttonsFor, eventLine, namesOf, sentence } from "./shapes.ts";

/** All whom one action meets share the first one's line. */
function met(event: EventOf<"personMet">, card: Card): Part[] {
  const all = card.events.flatMap((other) => (other.type === "personMet" ? other.person : []));
  if (event.person !== all[0]) return [];
  const buttons = all
    .filter((id) => card.campaign.people[id])
    .map((id) => ({ label: card.nameAndImage(id).name, key: id, press: () => openSheet(id) }));
  const text = t("Event.personMet", { person: namesOf(card, all) });
  return [{ kind: "line", icon: "shaking-hands", text }, ...buttonRow(buttons)];
}

/** Under the line that tells of a character's end, for their player, until someone has followed them. */
export function heirOffer(who: Id, card: Card): Part[] {
  return buttonsFor(who, heirButtons(card.campaign, who), card.say("Heir.offer", { who }));
}

export const PERSON_PRESENTERS: Presenters = {
  personMet: met,

  personJoined: (event, card) => [eventLine(event, card, { icon: "three-friends", detail: wageText(event) })],

  personDied: sentence("skull-crossed-bones", "harm"),

  joinedUnliving: (event, card) => [
    ...sentence("skull-crossed-bones", "harm")(event, card),
    ...heirOffer(event.who, card),
  ],

  fateSet: (event, card) => [
    { kind: "line", text: card.say(`Heir.fate.${event.fate}`, { who: event.who }) },
    ...heirOffer(event.who, card),
  ],

  heirNamed: (event, card) => [
    {
      kind: "verdict",
      tone: "plain",
      text: card.say("Event.heirNamed", event),
      detail: legacyText("took", event.debt),
    },
  ],
};
