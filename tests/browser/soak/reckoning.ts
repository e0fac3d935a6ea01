import { omit, sortBy, sumBy, uniq } from "es-toolkit";
import { sealAsJson } from "../../../tools/soak/audit/state.ts";
import { expect } from "../support/table.ts";
import { expectBooksAsTold, expectWordsKept } from "./reckon-books.ts";
import { expectCardsAsAnswered, expectClicksAsMeant } from "./reckon-clicks.ts";

const DAY = 24 * 60 * 60;

/** Holds what the crowd left to all that should be true of it, and hands it back. */
export function reckon(found, errors: string[]) {
  const { campaign, world, sent, handiwork } = found;
  expect(errors, "errors in the tabs").toEqual([]);
  expect(found.unlike, "tabs that differ from the GM's").toEqual([]);
  expect(found.flaws, "words missing on screen").toEqual([]);
  expect(found.leaks, "hidden foes and secrets that a player was shown").toEqual([]);
  expect(sent.filter(({ result }) => ["crashed", "badRequest"].includes(result?.refusal?.reason))).toEqual(
    [],
  );
  expect(sent.findLast(({ name }) => name === "formParty").result).toMatchObject({ ok: true });

  const pages = world.journal.flatMap((journal) => journal.pages);
  expect(
    pages.filter(({ system }) => system.status === "pending"),
    "half done",
  ).toEqual([]);
  const started = Object.values(campaign.fights).filter(({ round }) => round > 0);
  const fighting = started.flatMap(({ combatants }) =>
    Object.values(combatants).flatMap(({ creature }) => creature || []),
  );
  expect(fighting, "creatures in two started fights").toEqual(uniq(fighting));
  expect(world.time / DAY + 1, "the day by Foundry's clock").toBe(campaign.day);
  sealAsJson(campaign);

  const cards = sortBy(
    world.messages.filter(({ type }) => type === "card"),
    ["timestamp"],
  );
  const events = cards.flatMap(({ system }) => (system.undone || system.held ? [] : system.events));
  const days = sumBy(events, ({ type, day, was }) => ({ dayEnded: 1, daySet: day - was })[type] ?? 0);
  if (!cards.some(({ system }) => system.command === "clearCalendar" && !system.undone))
    expect(campaign.day, "the day").toBe(1 + days + found.daysTyped);
  expectBooksAsTold(campaign, world.actors, events);
  expectWordsKept(world, sent, handiwork);
  expectCardsAsAnswered(cards, sent);
  expectClicksAsMeant(sent);
  return { ...found, done: sent.filter(({ result }) => result?.ok) };
}

/**
 * Cards stay, marked as undone, and so does the log. A token's delta keeps a value that has been put back, so its
 * actor is compared instead.
 */
const lasting = ({ messages: _cards, journal, scenes, ...rest }) => ({
  ...rest,
  scenes: scenes.map((scene) => ({ ...scene, tokens: scene.tokens.map((token) => omit(token, ["delta"])) })),
  journal: journal.filter(({ pages }) => pages[0]?.type !== "command"),
});

export function expectRestored({ before, after, refused }): void {
  expect(refused, "undos that were refused").toEqual([]);
  expect(lasting(after), "the world after undoing").toEqual(lasting(before));
}
