import { once } from "es-toolkit";
import type { CardMessage, Story } from "../../commands/card-record.ts";
import { knownCampaign, toldOn } from "../../commands/known.ts";
import type { CommandName } from "../../commands/send.ts";
import { systemPath } from "../../platform/system.ts";
import { t, tell } from "../../platform/words.ts";
import { emptyCampaign, focusedOn, type Campaign } from "../../rules/campaign/campaign.ts";
import type { GameEvent } from "../../rules/core/events.ts";
import { isByHand } from "../../rules/replay/own-dice.ts";
import { diceIn } from "../../rules/secrets/told.ts";
import { commandButton, type Button } from "../base/buttons.ts";
import { openRules } from "../base/open.ts";
import { topicOfCommand } from "../learn/topics.ts";
import type { Card, Part } from "./parts.ts";
import { linesOf } from "./plain-words.ts";
import { eventLine } from "./shapes.ts";
import { LAYOUTS, PRESENTERS } from "./table.ts";

/** Says so beside the die's working. */
function enteredByHand(parts: Part[]): Part[] {
  const working = parts.find((part) => (part.kind === "roll" || part.kind === "verdict") && part.detail);
  return parts.map((part) =>
    part === working && "detail" in part
      ? { ...part, detail: t("OwnDice.byHand", { detail: part.detail }) }
      : part,
  );
}

function cardOf({ id, command, events, anonymous, cast }: Story, campaign: () => Campaign): Card {
  const lookUp = (who: string) => (Object.hasOwn(cast, who) ? cast[who] : undefined);
  const card: Card = {
    id,
    command: anonymous ? "" : command,
    events,
    get campaign() {
      return campaign();
    },
    nameAndImage: (who) =>
      lookUp(who) ?? { name: t("Card.unknown"), img: systemPath("assets/types/character.svg") },
    say: (key, facts = {}) => tell(key, facts, (who) => lookUp(who)?.name),
    present(event) {
      const presenter = PRESENTERS[event.type] as ((event: GameEvent, card: Card) => Part[]) | undefined;
      const parts = presenter?.(event, card) ?? [eventLine(event, card)];
      return isByHand(event) ? enteredByHand(parts) : parts;
    },
  };
  return card;
}

function partsOf(card: Card): Part[] {
  const parts = LAYOUTS[card.command as CommandName]?.(card) ?? card.events.flatMap(card.present);
  if (parts[0]?.kind === "heading") return parts;
  return [
    { kind: "heading", title: t(card.command ? `Command.${card.command}` : "Card.anonymous") },
    ...parts,
  ];
}

export function withoutButtons(parts: Part[], butRulings = false): Part[] {
  return parts.flatMap((part): Part[] => {
    if (part.kind === "details") return [{ ...part, parts: withoutButtons(part.parts, butRulings) }];
    return part.kind === "buttons" && !(butRulings && part.ruling) ? [] : [part];
  });
}

/** Its choices are not open until it has been applied. */
function heldParts(parts: Part[], { id }: Card): Part[] {
  const apply = commandButton(t("Blind.apply"), "applyBlind", { id }, { solid: true });
  return [
    ...withoutButtons(parts, true),
    { kind: "buttons", buttons: game.user.isGM ? [apply] : [], hint: t("Blind.held") },
  ];
}

function undoButton(message: CardMessage): Button | undefined {
  const { events } = message.system;
  // A step that waits for the GM's narration has rolled its dice, though the card does not show them.
  const rolled =
    message.rolls.length > 0 ||
    diceIn(events).length > 0 ||
    events.some(({ type }) => type === "narrationBegan");
  const mayUndo = game.user.isGM || (message.isAuthor && !rolled);
  if (!message.system.undoable || !mayUndo) return undefined;
  return commandButton(t("Action.undo"), "undo", { id: message.id ?? "" });
}

function rulesButton({ command, events }: Card): Button | undefined {
  const topic = events.some(({ type }) => type === "encounterRolled")
    ? "encounters"
    : topicOfCommand(command);
  return (
    topic && { label: t("Help.rulesFor", { topic: t(`Topic.${topic}`) }), press: () => openRules(topic) }
  );
}

/** A card as lines of text. It is shown no campaign, so it tells of its events and of nothing that this tab knows. */
export function inPlainWords(story: Story): string[] {
  return partsOf(cardOf(story, emptyCampaign)).flatMap(linesOf);
}

export interface CardView {
  parts: Part[];
  /** For laying it out another way. Missing while it is hidden or held. */
  card?: Card;
  rules?: Button | undefined;
  undo?: Button | undefined;
  undone?: boolean;
  /** It shows something of the world as it is now. */
  live: boolean;
}

/** A card's parts, as this user may see them. */
export function compose(message: CardMessage, read = knownCampaign): CardView {
  // Foundry shows a blind message to its own author unless it has rolls.
  if (message.blind && !game.user.isGM)
    return { parts: [{ kind: "line", text: t("Card.hidden") }], live: false };
  let live = false;
  const { command, cast, fight } = message.system;
  const campaign = once(() => {
    live = true;
    const known = read(Object.keys(cast));
    return fight ? focusedOn(known, { fight }) : known;
  });
  const card = cardOf({ id: message.id ?? "", command, cast, ...toldOn(message) }, campaign);
  const parts = partsOf(card);
  if (message.system.undone) return { parts: withoutButtons(parts), card, undone: true, live: false };
  if (message.system.held) return { parts: heldParts(parts, card), rules: rulesButton(card), live };
  return { parts, card, rules: rulesButton(card), undo: undoButton(message), live };
}
