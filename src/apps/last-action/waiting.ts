import type { CardMessage } from "../../commands/card-record.ts";
import { owns } from "../../commands/permissions.ts";
import type { Attempt } from "../../data/card.ts";
import { t } from "../../platform/words.ts";
import { findCreature, focusedOn, partyIn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { Character } from "../../rules/campaign/character.ts";
import { barsTheWay } from "../../rules/campaign/encounter.ts";
import { startedFightWith } from "../../rules/campaign/fight.ts";
import { journeyIn } from "../../rules/campaign/journey.ts";
import { SKILLS } from "../../rules/campaign/skills.ts";
import type { Id } from "../../rules/core/actor.ts";
import { momentOf, partsMoved, USUAL_PARTS } from "../../rules/day/moment.ts";
import { jobsHeldBy } from "../../rules/jobs/queries.ts";
import type { Button } from "../base/buttons.ts";
import { requestButton } from "../cards/character/requests.ts";
import { compose } from "../cards/compose.ts";
import { hasEvent } from "../cards/messages.ts";
import { offerView } from "../character/choices.ts";
import { decisionsWaiting } from "../deciding/view.ts";
import { answersTo } from "../fight/answers.ts";
import { handInButton } from "../jobs/buttons.ts";
import { inWords } from "../jobs/words.ts";
import { encounterButtons, encounterWords } from "../world/encounter-buttons.ts";
import { readableCards } from "./scope.ts";

/** Something that waits for this user to answer it. */
export interface Waiting {
  id: string;
  text: string;
  faces?: readonly number[];
  buttons: Button[];
}

/** The GM owns everyone, but is asked only for those whose player is not here. */
function answersFor(who: Id): boolean {
  if (!game.user.isGM) return owns(game.user, who);
  return !game.users.some((user) => user.active && !user.isGM && owns(user, who));
}

function blows(campaign: Campaign): Waiting[] {
  const fighters = Object.values(campaign.fights).flatMap(({ combatants }) => Object.values(combatants));
  return fighters.flatMap(({ creature: who, pending }) => {
    if (!pending || !answersFor(who)) return [];
    const text = t("Event.blowWaits", { who: findCreature(campaign, who)?.name, damage: pending.damage });
    return { id: [who, momentOf(campaign).round, pending.by].join(), text, buttons: answersTo(who, pending) };
  });
}

function tests(campaign: Campaign, character: Character): Waiting[] {
  return Object.entries(character.requests).flatMap(([request, { skill, state }]) => {
    if (state !== "open") return [];
    return {
      id: character.id + request,
      text: t("LastAction.test", { skill: t(`Term.skill.${skill}`) }),
      buttons: [requestButton(campaign, character, { skill, request }, true)],
    };
  });
}

function choices(campaign: Campaign, character: Character): Waiting[] {
  return SKILLS.flatMap((skill) => {
    const offer = offerView(campaign, character, skill);
    if (!offer) return [];
    const text = t("LastAction.choice", { who: character.name, prompt: offer.prompt });
    return { id: character.id + character.offers[skill]?.id, text, buttons: offer.choices };
  });
}

/** None while the party fights, which must be settled first. */
function encounters(campaign: Campaign): Waiting[] {
  if (partyIn(campaign)?.members.some((who) => startedFightWith(campaign, who))) return [];
  return journeyIn(campaign)
    .encounters.filter(barsTheWay)
    .map((met) => ({
      id: met.id,
      text: t("LastAction.encounter", encounterWords(campaign, met)),
      buttons: encounterButtons(campaign, met),
    }));
}

/** The jobs that the party can hand in where it stands. */
function jobs(campaign: Campaign): Waiting[] {
  return jobsHeldBy(campaign, campaign.focus.party).flatMap((job) => {
    const handIn = handInButton(campaign, job);
    if (!handIn || handIn.unavailable) return [];
    return { id: job.id, text: t("Jobs.waits", { title: inWords(job.title) }), buttons: [handIn] };
  });
}

function waitsForGM(card: CardMessage, campaign: Campaign): boolean {
  const { held, undone, attempt } = card.system;
  if (!held) return !undone && hasEvent(card, "archiveAsked");
  // Once play has moved on, the GM has chosen not to apply it.
  const { moment, focus = {} } = attempt as Attempt;
  return partsMoved(moment, momentOf(focusedOn(campaign, focus)), USUAL_PARTS).length === 0;
}

/** A blind roll to apply, or a question to an archive. Only their cards know of these. */
function onCard(card: CardMessage): Waiting {
  const { parts } = compose(card);
  const words = parts.flatMap((part) => {
    if (part.kind === "heading") return part.subtitle ? [part.title, part.subtitle] : [];
    return part.kind === "line" || part.kind === "verdict" ? part.text : [];
  });
  const text = words.join(" · ");
  return {
    id: card.id ?? "",
    text: card.system.held ? t("LastAction.blind", { text }) : text,
    faces: card.system.attempt.faces ?? [],
    buttons: parts.flatMap((part) => (part.kind === "buttons" && !part.ruling ? part.buttons : [])),
  };
}

/** All that waits for this user, wherever in the campaign it is. */
export function waitingIn(campaign: Campaign): Waiting[] {
  const own = Object.values(campaign.characters).filter(({ id, fate }) => fate === "alive" && answersFor(id));
  const cards = game.user.isGM ? readableCards().filter((card) => waitsForGM(card, campaign)) : [];
  return [
    ...blows(campaign),
    ...own.flatMap((character) => [...tests(campaign, character), ...choices(campaign, character)]),
    ...encounters(campaign),
    ...decisionsWaiting(campaign),
    ...jobs(campaign),
    ...cards.map(onCard),
  ].filter(({ buttons }) => buttons.length > 0);
}
