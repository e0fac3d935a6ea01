import { isCard, type CardMessage } from "../../commands/card-record.ts";
import { AFTERMATH_COMMANDS } from "../../commands/definitions/aftermath.ts";
import { FIGHT_COMMANDS } from "../../commands/definitions/table.ts";
import { eventsSeenOn } from "../../commands/known.ts";
import { focusedOn, type Campaign } from "../../rules/campaign/campaign.ts";
import { creaturesIn } from "../../rules/campaign/fight.ts";
import { settlementHere } from "../../rules/campaign/settlement.ts";
import { stringsIn } from "../../rules/core/records.ts";

/** How far back in the chat a window looks. */
const MESSAGES_SEARCHED = 100;

/** A player's own blind roll counts, or the action before it would be taken for its result. */
function isReadable(card: CardMessage): boolean {
  if (card.blind && !game.user.isGM) return card.isAuthor;
  return card.visible && card.isContentVisible;
}

/** The cards that this user may read, newest first. */
export function readableCards(): CardMessage[] {
  return game.messages.contents
    .slice(-MESSAGES_SEARCHED)
    .filter((message) => isCard(message))
    .filter(isReadable)
    .reverse();
}

function mentions(card: CardMessage, id: string): boolean {
  if (card.isAuthor && card.system.subject === id) return true;
  return Object.hasOwn(card.system.cast, id) && stringsIn(eventsSeenOn(card)).includes(id);
}

const isFightCommand = ({ system: { command } }: CardMessage): boolean =>
  command in FIGHT_COMMANDS || command in AFTERMATH_COMMANDS;

/** With no fight, it is the fights that have gone, so that closing one can be undone. */
function isOfFight(card: CardMessage, { fights }: Campaign, id: string): boolean {
  const fight = fights[id];
  if (!fight) return isFightCommand(card) && !(card.system.fight in fights);
  if (card.system.fight !== id) return false;
  return isFightCommand(card) || creaturesIn(fight).some((who) => mentions(card, who));
}

/** The day ends for every party. What happens in a fight is left to the tracker. */
function isOfParty(card: CardMessage, { fights }: Campaign, id: string): boolean {
  const { party, fight } = card.system;
  if (isFightCommand(card) && fight in fights) return false;
  return party === id || party === "" || eventsSeenOn(card).some(({ type }) => type === "dayEnded");
}

/** Whatever names the place, and whatever a party has done that is there now. */
function isOfSettlement(card: CardMessage, campaign: Campaign, id: string): boolean {
  const { party } = card.system;
  const isHere = settlementHere(focusedOn(campaign, { party }))?.id === id;
  return mentions(card, id) || (isHere && isOfParty(card, campaign, party));
}

const SCOPES = {
  fight: isOfFight,
  party: isOfParty,
  settlement: isOfSettlement,
  creature: (card: CardMessage, _campaign: Campaign, id: string) => mentions(card, id),
};

export type Scope = keyof typeof SCOPES;

/** Newest first. With no `id`, it is the fight or the party that this user is looking at. */
export function cardsAbout(campaign: Campaign, scope: Scope, id: string | null = null): CardMessage[] {
  const subject = id ?? campaign.focus[scope === "fight" ? "fight" : "party"];
  return readableCards().filter((card) => SCOPES[scope](card, campaign, subject));
}
