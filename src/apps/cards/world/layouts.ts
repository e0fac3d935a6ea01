import { t } from "../../../platform/words.ts";
import type { GameEvent } from "../../../rules/core/events.ts";
import type { Card, Layouts, Part } from "../parts.ts";
import { openingOfAdventure } from "../regions.ts";

/** The hex that was reached heads the card. What led there follows, folded away if it took more than a step. */
function arrival(card: Card): Part[] {
  const { events } = card;
  const reached = events.findLastIndex(({ type }) => type === "hexEntered");
  if (reached < 0) return events.flatMap(card.present);
  const before = events.slice(0, reached);
  const [heading, ...rest] = events.slice(reached).flatMap(card.present);
  const countOf = (wanted: GameEvent["type"]) => before.filter(({ type }) => type === wanted).length;
  const [hexes, nights] = [countOf("hexEntered"), countOf("dayEnded")];
  const parts = before.flatMap(card.present);
  const summary = t("Travel.onTheWay", {
    hexes: t("Atlas.hexes", { count: hexes + 1 }),
    nights: t("Travel.nights", { count: nights }),
  });
  const way: Part[] = hexes + nights > 0 ? [{ kind: "details", summary, parts }] : parts;
  return [...(heading ? [heading] : []), ...way, ...rest];
}

/** Of many nights, the last is shown and those before it are folded away. */
function foldedNights(card: Card): Part[] {
  const { events } = card;
  const count = events.filter(({ type }) => type === "dayEnded").length;
  if (count < 2) return events.flatMap(card.present);
  const last = events.findLastIndex(({ type }) => type === "dayEnded");
  return [
    {
      kind: "heading",
      title: t(`Command.${card.command}`),
      subtitle: t("Travel.nights", { count }),
      icon: "campfire",
    },
    {
      kind: "details",
      summary: t("Travel.earlierNights", { count: count - 1 }),
      parts: events.slice(0, last).flatMap(card.present),
    },
    ...events.slice(last).flatMap(card.present),
  ];
}

export const WORLD_LAYOUTS: Layouts = {
  travel: arrival,
  beginJourney: arrival,
  showNarration: arrival,
  startAdventure: openingOfAdventure,
  rest: foldedNights,
  setDay: foldedNights,
};
