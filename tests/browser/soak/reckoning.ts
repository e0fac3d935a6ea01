import { countBy, mapValues, pickBy, sumBy } from "es-toolkit";
import { movementsIn } from "../../../tools/soak/audit/items.ts";
import { sealAsJson } from "../../../tools/soak/audit/state.ts";
import { worldOf } from "../support/party.ts";
import { expect } from "../support/table.ts";
import type { Crowd, Sent } from "./crowd.ts";

/** The commands that retire a card and post its command again. */
const REPLAYS = ["reroll", "turnVerdict"];

const debtIn = ({ type, amount, was }) =>
  ({ debtChanged: amount, entryCorrected: amount - was, entryStruck: -amount })[type] ?? 0;

function gemsIn({ type, count, gems, cause }): number {
  if (type === "debtChanged") return cause.reason === "gems" ? -cause.count : 0;
  return { gemsGained: count, gemsLost: -count, seized: -gems }[type] ?? 0;
}

/** The world holds what the cards that stand tell of, no more and no less. */
function expectWorldAsTold({ characters, party }, events): void {
  const movements = events.flatMap(movementsIn);
  const told = mapValues(characters, ({ id }) => {
    const own = events.filter(({ who }) => who === id);
    return {
      debt: sumBy(own, debtIn),
      gems: sumBy(own, gemsIn),
      items: sumBy(movements, ({ who, count }) => (who === id ? count : 0)),
    };
  });
  const held = mapValues(characters, ({ ledger, gems, items }) => ({
    debt: sumBy(Object.values(ledger), ({ amount }) => amount),
    gems,
    items: items.length,
  }));
  expect(held).toEqual(told);
  const days = events.filter(({ type }) => type === "dayEnded").length;
  expect(party.day, "the day").toBe(1 + days);
}

/** A command that was done has its card, and no card is of a command that was refused. */
function expectCardsAsAnswered(cards, sent: Sent[]): void {
  const posted = new Set(cards.map(({ _id }) => _id));
  const done = sent.filter(({ result }) => result?.ok);
  expect(
    done.filter(({ result }) => result.events.length > 0 && !posted.has(result.id)),
    "done, with no card",
  ).toEqual([]);

  const known = new Set(done.map(({ result }) => result.id));
  const inDoubt = countBy(
    sent.filter(({ result }) => !result || result.refusal?.reason === "gmLost"),
    ({ user, name }) => (REPLAYS.includes(name) ? "replay" : `${user} ${name}`),
  );
  const asked = new Set(sent.map(({ name }) => name));
  const unclaimed = countBy(
    cards.filter(({ _id, system }) => !known.has(_id) && asked.has(system.command)),
    ({ author, system }) => `${author} ${system.command}`,
  );
  const allowed = (key: string) => (inDoubt[key] ?? 0) + (inDoubt.replay ?? 0);
  expect(
    pickBy(unclaimed, (count, key) => count > allowed(key)),
    "cards that nobody was told of",
  ).toEqual({});

  const undone = done
    .filter(({ name }) => name === "undo" || REPLAYS.includes(name))
    .map(({ args }) => args.id);
  const standing = cards
    .filter(({ _id, system }) => undone.includes(_id) && !system.undone)
    .map(({ _id }) => _id);
  const restored = done
    .filter(({ name, result }) => REPLAYS.includes(name) && undone.includes(result.id))
    .map(({ args }) => args.id);
  expect(
    standing.filter((id) => !restored.includes(id)),
    "undone, and still standing",
  ).toEqual([]);
}

export async function reckon(crowd: Crowd): Promise<void> {
  await crowd.calm();
  const [gm, ...others] = crowd.tabs.values();
  // One more command, since a write that failed while another was being taken back waits for the next.
  expect(await gm.evaluate(() => game.system.api.run("formParty", {}))).toMatchObject({ ok: true });
  await crowd.calm();
  const daysAdrift = () =>
    gm.evaluate(() => game.time.worldTime / (24 * 60 * 60) - (player.readCampaign().party.day - 1));
  await expect.poll(daysAdrift, "days between Foundry's clock and the party's").toBe(0);
  await crowd.calm();
  const world = await worldOf(gm);
  for (const tab of others)
    expect(JSON.stringify(await worldOf(tab)) === JSON.stringify(world), `${tab.url()} is alike`).toBe(true);
  for (const tab of crowd.tabs.values()) expect(await tab.evaluate(() => player.flawsOnScreen())).toEqual([]);

  expect(
    crowd.sent.filter(({ result }) => ["crashed", "badRequest"].includes(result?.refusal?.reason)),
  ).toEqual([]);
  const pages = world.journal.flatMap(({ pages }) => pages);
  expect(
    pages.filter(({ system }) => system.status === "pending"),
    "half done",
  ).toEqual([]);
  expect(world.combats.length, "fights at once").toBeLessThanOrEqual(1);
  const campaign = JSON.parse(await gm.evaluate(() => JSON.stringify(player.readCampaign())));
  sealAsJson(campaign);
  const cards = world.messages.filter(({ type }) => type === "card");
  expectWorldAsTold(
    campaign,
    cards.flatMap(({ system }) => (system.undone ? [] : system.events)),
  );
  expectCardsAsAnswered(cards, crowd.sent);
}
